# What an alert lists under "Not read" when a script, a log or an event log was only partly usable.
script: "The script's code: {why|it could not be followed}."
module: "The module {path}: {why|it could not be followed}."
part-of-script: "Part of the script: it is too long or too deep to follow."
too-many-errors: A log stream holds more distinct errors than can be kept; its oldest were skipped.
event-log:
  damaged: "Line {line} of the Spark event log{?, and {more} more}: it is damaged."
  damaged-files: "A line of the Spark event log{?, and {more} more}: it is damaged."
  cut-short: "The end of the Spark event log: it is cut short."
# Why a script or a module could not be parsed.
code:
  syntax: it does not parse as {language}, near line {line}
  crashed: the parser failed with {error}
limit:
  seconds: it takes more than {limit} seconds to parse
  indents: it has more than {limit} levels of indentation
  characters: it has more than {limit} characters
  brackets: its brackets nest more than {limit} deep
  tokens: it has more than {limit} words and symbols
  depth: its code nests more than {limit} deep
