# The paper's experiment from Tigrinya into English, on the same splits. The schemes cut the source.
results: results/reverse
direction: ti-en
