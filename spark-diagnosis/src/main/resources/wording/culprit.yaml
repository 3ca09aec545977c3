# The line at fault: what it does, and what was found about it.
sentence:
  sure: Line {line} {does}.{? {finding}}
  likely: The likely cause is line {line}, which {does}.{? {finding}}
  planned: The query {does}.{? {finding}}
line: '{number}{? of {module|the script}{named}}'

# The steps that the line was guessed from.
candidate: line {line}{? ({keys})}
candidates:
  guessed: 'The line and its key are a guess from the logs. {?Other joins to check{joins}}{joins|Other steps to check}: {list}.'
  equal: 'The logs do not show which of these lines is the cause: {list}.'

# By the operation's id. One that is not here says nothing by itself.
does:
  join: joins{? on {keys}}{keyed| two tables}
  groupBy: '{?groups by {keys}}{keyed|aggregates}'
  window: '{?partitions a window by {keys}}{keyed|defines a window}'
  distinct: removes duplicates{? by {keys}}
  orderBy: sorts{? by {keys}}
  repartition: repartitions{? by {keys}}
  coalesce: calls coalesce()
  cache: caches {source|a DataFrame}
  broadcast: broadcasts {source|a table}
  explode: explodes {keys|an array}
  read: reads {source|the input}
  loop: starts Spark jobs in a loop
  cast: converts {keys|a column}

broadcast: '{?Spark broadcasts {table} for this join.}'
large-plan:
  loop: Line {line} is in a loop, and makes the query plan larger on every round.
  unions: Line {line} combines many DataFrames into one query plan with unions.
udf:
  one: Line {line} passes rows to a Python function.
  several: The slow function may be at line {line}. The run does not show which one, so time each function on a sample.
repeats-rows: A join repeats a row if the other side has the same key twice.
password: The password is written at line {line}.
blocked:
  call: The script last logged "{message}".{? The script's next call is at line {line}.}
  loop: The script last logged "{message}". The script then waits in a loop, at line {line}.
skew:
  share: One {key|key} value has about {share} of the data in {input}, so a single task gets too much work.{? {limit}.}
  where: One {key|key} value has too much of the data in {input}, so a single task gets too much work.{? {limit}.}
  logged: Most of the largest task's data seems to come from the join's {side} side{? ({table})}.{? {limit}.}
  input: this step{? (the key comes from {table})}
  side: the join's {side} side{? (the key comes from {table})}
  unsplit:
    left: Spark cannot split such a task automatically when the data is on the {side} side of a left join
    right: Spark cannot split such a task automatically when the data is on the {side} side of a right join
    semi: Spark cannot split such a task automatically when the data is on the {side} side of a semi join
    anti: Spark cannot split such a task automatically when the data is on the {side} side of an anti join
    full: Spark cannot split such a task automatically in a full join
  may-be: The most common value may be {values}.
