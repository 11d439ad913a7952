"""A designer’s cards and dice: from a spreadsheet to their faces."""
