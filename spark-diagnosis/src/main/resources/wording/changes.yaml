# What differs from the last success. Each is a phrase in a list, with no full stop.
from-to: '{what} {before} → {now}'
against-earlier: '{change} (compared with an earlier success, on {day})'
definition-edited: the job's definition was edited
same: same workers, version and run arguments{?, where not redacted{masked}}{?, except for dates{otherDates}}
argument: '{label} {name} {change}{? (overridden in this run){overridden}}'
more-arguments: '{count} more of the job''s arguments'
script:
  saved: the script was saved again, and its earlier text is not known
  same: same script{?, where not redacted{masked}}
  rewritten: the script was largely rewritten
  comments: only the script's comments or blank lines changed
  edited: the script changed {places}
  failed-line: line {line}, where it failed, was {edit}{?, among others{others}}
  line-at-fault: line {line}, the line at fault, was {edit}{?, among others{others}}
place:
  start: at its start
  after: after line {line}
  line: at line {line}
  lines: at lines {first}–{last}
arguments-unread: its arguments could not be read
