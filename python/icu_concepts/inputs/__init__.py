"""The source files: downloading and verifying them."""
