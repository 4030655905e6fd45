"""The network: its layers, how it learns, and how it writes. Only this needs PyTorch."""
