# Traps in PySpark's API, and in the functions that it sends to the workers.

- id: spark-inside-function
  kind: code.exception
  match: 'SPARK-5063|attempting to (reference SparkContext|broadcast an RDD)|SparkContext should only be created and accessed on the driver|Method __get(state|newargs(_ex)?)__\(|calling o\d+\.__get(state|newargs)'
  facts: {errorClass: [CONTEXT_ONLY_VALID_ON_DRIVER, RDD_TRANSFORM_ONLY_VALID_ON_DRIVER]}
  confirmedBy: [spark, PicklingError, Py4JException, Py4JError]
  summary: A function that runs on the workers uses something that exists only on the driver.
  fixes:
    - title: Keep spark, glueContext, Glue's logger and DataFrames outside the UDF or map function
      detail: To look rows up, use a join, or pass a plain dict. A method also takes along all that self holds.
  examples:
    - 'PicklingError: Could not serialize object: RuntimeError: It appears that you are attempting to reference SparkContext from a broadcast variable'
    - 'py4j.Py4JException: Method __getstate__([]) does not exist'
  nearMisses: 'PicklingError: Could not serialize object: TypeError: cannot pickle ''SSLContext'' object'

- id: udf-returns-numpy
  kind: code.exception
  match: 'expected zero arguments for construction of ClassDict( \(for (?P<type>[\w.]+))?'
  confirmedBy: [spark, PickleException]
  summary: A UDF returned a value{? of {type}} that Spark cannot take.
  fixes:
    - title: Return plain Python values from the UDF, with float(), int() or tolist()
      detail: They must fit the return type that the UDF declares.
  examples: 'net.razorvine.pickle.PickleException: expected zero arguments for construction of ClassDict (for numpy.dtype)'
  nearMisses: 'TypeError: expected zero arguments'

- id: not-serializable
  kind: code.exception
  facts:
    - type: [PicklingError, NotSerializableException, PickleException]
  match: 'cannot pickle|can''t pickle|Could not serialize object|Task not serializable'
  confirmedBy: spark
  summary: A function or value that Spark must send between processes cannot be serialized.
  fixes:
    - title: Create clients and connections inside the function that uses them
      detail: Do it once a partition, with mapPartitions() or foreachPartition(). Pass in only plain values, such as names.
  examples: '_pickle.PicklingError: Could not serialize object: TypeError: cannot pickle ''_thread.RLock'' object'
  nearMisses: could not serialize access due to concurrent update

- id: spark-function-in-udf
  kind: code.exception
  confidence: likely
  match:
    - '''NoneType'' object has no attribute ''(_jvm|_jsc|sc)''|SparkContext or SparkSession should be created first'
    - 'Invalid argument, not a string or column: -?\d|should be a Column or str, got (int|float|Decimal)'
    - '\b(sum|max|min|abs)\(\) takes 1 positional argument but'
  confirmedBy: &raised [spark, AttributeError, TypeError, AssertionError, ValueError, RuntimeError, PySparkTypeError, PySparkValueError]
  summary: The script calls one of Spark's column functions on a plain value, inside a UDF, or while there is no session.
  fixes:
    - title: Replace "from pyspark.sql.functions import *" by "from pyspark.sql import functions as F"
      detail: >-
        That import hides Python's own round, sum, max, min and abs. Use F's functions only on columns, with lit()
        around a plain value, never inside a UDF, and only while the session runs.
  examples: 'AttributeError: ''NoneType'' object has no attribute ''_jvm'''
  nearMisses: 'AttributeError: ''NoneType'' object has no attribute ''strip'''

- id: pandas-udf-length
  kind: code.exception
  confidence: likely
  match: 'Result vector from pandas_udf was not the required length|length of output in Scalar iterator pandas UDF'
  confirmedBy: *raised
  summary: A pandas UDF returned more or fewer values than it was given.
  fixes:
    - title: Return a Series with one value for each input row
      detail: To change the number of rows, use mapInPandas() or applyInPandas().
  examples: 'RuntimeError: Result vector from pandas_udf was not the required length: expected 100, got 1'
  nearMisses: 'ValueError: not the required length'

- id: second-spark-context
  kind: code.exception
  confidence: likely
  match: 'Cannot run multiple SparkContexts|Only one SparkContext (may|should) be running'
  confirmedBy: *raised
  summary: The script, or a module that it imports, makes a second SparkContext.
  fixes:
    - title: Replace SparkContext() by SparkContext.getOrCreate()
      detail: Settings then belong in the job's --conf, since the first context keeps its own.
  examples: 'ValueError: Cannot run multiple SparkContexts at once; existing SparkContext(app=job, master=jes)'
  nearMisses: 'ValueError: Cannot run multiple loads at once'

- id: column-as-condition
  kind: code.exception
  confidence: likely
  match: 'Cannot convert column into bool|Method (and|or)\(\[class |The truth value of a (Series|DataFrame) is ambiguous'
  confirmedBy: [spark, ValueError, PySparkValueError, Py4JException, Py4JError]
  summary: The script uses a whole column where Python needs one true or false value.
  fixes:
    - title: Join conditions with & and |, and put each comparison in parentheses
      detail: 'Write (a == 1) & (b == 2). Python''s "and", "or", "in" and "if" do not work on columns: use isin() and when(), or where() in pandas.'
  examples:
    - 'ValueError: Cannot convert column into bool: please use ''&'' for ''and'''
    - 'py4j.Py4JException: Method and([class java.lang.Integer]) does not exist'
  nearMisses: 'ValueError: cannot convert the column'

- id: value-is-no-column
  kind: code.exception
  confidence: likely
  match: 'col should be Column|Argument `col` should be a Column, got|Invalid argument, not a string or column'
  confirmedBy: *raised
  summary: The script passes a plain value where Spark needs a column.
  fixes:
    - title: Put F.lit() around a constant, or F.col() around a column's name
  examples: 'AssertionError: col should be Column'
  nearMisses: 'AssertionError: total should be positive'

- id: column-is-no-value
  kind: code.exception
  confidence: likely
  match: 'Column is not iterable|''Column'' object is not (?P<called>call)able'
  confirmedBy: *raised
  summary: The script uses a Spark column as if it were a Python value.
  fixes:
    - title: '{?Correct the method that the script {called}s on the column: Column has none of that name}'
      detail: Most are functions instead, such as F.upper(column). To see a column's values, use df.select(column).show().
    - title: Use Spark's function, such as F.max() or F.sum(), in place of Python's
      detail: If a Spark function takes only a constant in that place, write the call in F.expr().
  examples: 'TypeError: Column is not iterable'
  nearMisses: 'TypeError: ''int'' object is not iterable'

- id: pandas-or-spark-frame
  kind: code.exception
  confidence: likely
  match:
    - '''DataFrame'' object has no attribute ''(?P<ofSpark>_jdf|toDF|withColumn\w*|write|printSchema|createOrReplaceTempView|show|rdd|toPandas|select|repartition)'''
    - '''DataFrame'' object has no attribute ''(?P<ofPandas>to_(csv|parquet|excel|sql|json|dict)|iterrows|itertuples|i?loc|shape|empty|merge|astype|apply|rename|reset_index|sort_values)'''
    - '''DataFrame'' object has no attribute ''(?P<ofRdd>map|flatMap|mapPartitions|getNumPartitions|zipWithIndex|saveAsTextFile)'''
    - '''GroupedData'' object has no attribute ''(?P<ofRows>\w+)'''
    - '''NoneType'' object has no attribute ''(?P<ofFrame>write|show|withColumn\w*|select|toDF|printSchema|_jdf|createOrReplaceTempView|groupBy|repartition|coalesce)'''
  confirmedBy: [spark, AttributeError, PySparkAttributeError]
  summary: The script calls a method on another sort of object than the one that has it.
  fixes:
    - title: '{?Turn the pandas frame into Spark''s with spark.createDataFrame(), since only that has {ofSpark}}'
    - title: '{?Replace pandas'' {ofPandas} by what Spark''s DataFrame has}'
      detail: For example, write.csv() or withColumn(). toPandas() also works, if all rows fit the driver's memory.
    - title: '{?Call {ofRdd}() on df.rdd}'
    - title: '{?Follow groupBy() with agg() or count(), before {ofRows}}'
    - title: '{?Find where the frame became None, before {ofFrame}}'
      detail: show(), printSchema() and a write return None, so do not assign their result. So does a function with no return.
    - Print the type of the object just before that line
  examples:
    - 'AttributeError: ''DataFrame'' object has no attribute ''to_csv'''
    - 'AttributeError: ''NoneType'' object has no attribute ''withColumn'''
  nearMisses: 'AttributeError: ''NoneType'' object has no attribute ''strip'''

- id: spark-misuse
  kind: code.exception
  match:
    - 'Py4JException: Method (?P<method>\w+)\((\[(?P<given>[^\]]*)\]|.*)\) does not exist'
    - '\[(NOT_COLUMN\w*|NOT_ITERABLE|NOT_(STR|LIST|INT|BOOL|DICT)\w*|ATTRIBUTE_NOT_SUPPORTED)\]'
  confirmedBy: spark
  extract: 'Method (?P<absent>\w+)\(\[\]\) does not exist'
  summary: The script calls Spark or Glue with the wrong type of argument, or calls something that is not there.
  fixes:
    - title: '{?Correct the call of {absent}(), or move to a Glue version that has it}'
      detail: The JVM has no method of that name that takes no arguments.
    - title: Correct the types of the arguments{? of {method}}, at the line in the traceback
      detail: '{?It was given: {given}. }Look for a list in place of one value, a number in place of text, or a method that needs a newer Glue version.'
  examples: 'py4j.Py4JException: Method col([class java.util.ArrayList]) does not exist'
  nearMisses: 'AttributeError: ''NoneType'' object has no attribute ''strip'''
