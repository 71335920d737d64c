"""The source files: downloading and verifying them, and the views of them in a built file."""
