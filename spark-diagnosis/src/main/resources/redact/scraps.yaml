# The shapes of code that has no syntax tree. Patterns.java gives the format.

# The source that Python prints under a frame. Glue also logs it inside JSON, with escapes.
tracebackSource: '(?m)", line \d++(?:, in [\w<>.]++)?(?:((?:\n {4}.*+){1,20}+)|\\n( {4}.*?)(?=\\n|$)|(?<=[\w>]) ++(?!File )(.*?)(?= File "| [\w.]*(?:Error|Exception)\b|$))'

prose: '"[^"\s]*+ [^"]*+"(?=[,)\s]|$)|''[^''\s]*+ [^'']*+''(?=[,)\s]|$)'

name: '[\w.-]++'

callee: '(\w++)\s*+$'

# What gives a literal its name: host=, "host":  or ("host", .
label: '([\w.-]++)(?:\s*+=|\\?[''"]\s*+(?::|->|,))\s*+[bfru]?$'

userAndPassword: '[\w.]++/\S+@.*'
