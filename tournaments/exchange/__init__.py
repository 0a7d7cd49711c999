"""Reading and writing sheets and PDFs. It knows no feature."""
