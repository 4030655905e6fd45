"""The window LSTM and BiLSTM. PyTorch trains them, and NumPy alone runs them."""
