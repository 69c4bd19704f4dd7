"""Reading times, numbers and names out of what people type."""
