"""The network: its layers, its training and sampling from it. Only this needs PyTorch."""
