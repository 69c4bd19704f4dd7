"""Reading what people typed: from tracker stores and files, into an index that holds no text."""
