"""What the pages say, as plain data: the blocks of the written pages, and the generated pages."""
