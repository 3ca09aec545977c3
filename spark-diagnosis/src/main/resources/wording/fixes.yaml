# What several fixes share.
changes-output: '{title} (changes the output)'
