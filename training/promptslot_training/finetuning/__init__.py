"""Fine-tuning in PyTorch: pretrained weights, the loop, and the slot model that uses them."""
