"""What a site is made from: house rules, their files, and the folders of its games."""
