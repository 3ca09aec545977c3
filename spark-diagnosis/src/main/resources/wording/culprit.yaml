# The line at fault: what it does, and what was found about it.
sentence:
  sure: Line {line} {does}.{? {finding}}
  likely: Likely at fault is line {line}, which {does}.{? {finding}}
  planned: The query {does}.{? {finding}}
line: '{number}{? of {module|the script}{named}}'

# The steps that the line was guessed from.
candidate: line {line}{? ({keys})}
candidates:
  guessed: 'That line and its key are a guess from the logs. {?Other joins{joins}}{joins|Other steps that shuffle}: {list}.'
  equal: 'The logs do not show which it is: {list}.'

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

broadcast: '{?Spark broadcasts {table} for it.}'
large-plan:
  loop: A loop adds to one query plan on every round, at line {line}.
  unions: Line {line} puts many DataFrames into one query plan, by unions.
udf:
  one: Line {line} hands rows to Python.
  several: The slow function may be at line {line}. The run does not show which, so time each on a sample.
repeats-rows: It repeats a row if its other side has the key twice.
password: The password is written at line {line}.
blocked:
  call: The script last logged "{message}".{? Its next call is at line {line}.}
  loop: The script last logged "{message}". It then waits in a loop, at line {line}.
skew:
  share: One value holds about {share} of {input}{?, and {limit}}.
  where: The hot value is in {input}{?, and {limit}}.
  logged: The hot rows probably come from its {side} side{? ({table})}{?, and {limit}}.
  input: its input{? (the key is from {table})}
  side: its {side} side{? (the key is from {table})}
  unsplit:
    left: AQE cannot split the {side} side of a left join
    right: AQE cannot split the {side} side of a right join
    semi: AQE cannot split the {side} side of a semi join
    anti: AQE cannot split the {side} side of an anti join
    full: AQE cannot split either side of a full join
  may-be: It may be {values}, which goes to that partition.
  not-null: It is not null, which goes to another partition.
