# Calls of awsglue's own API.

- id: not-a-dataframe
  kind: code.exception
  match:
    - '''DynamicFrame'' object (has no attribute ''(?P<method>\w+)''|is not (subscriptable|iterable))|type ''DynamicFrame'' has no len'
    - '''function'' object has no attribute ''(format|mode|option|options|parquet|csv|partitionBy|saveAsTable|jdbc)'''
    - 'should be a DataFrame, got DynamicFrame'
  confirmedBy: &raised [spark, AttributeError, TypeError]
  summary: The script uses a DynamicFrame as if it were a DataFrame.
  fixes:
    - title: Call toDF() on the DynamicFrame first
      detail: To write the result with Glue, turn it back with DynamicFrame.fromDF(df, glueContext, "name").
  examples:
    - 'AttributeError: ''DynamicFrame'' object has no attribute ''withColumn'''
    - 'AttributeError: ''function'' object has no attribute ''mode'''
  nearMisses: 'AttributeError: ''NoneType'' object has no attribute ''strip'''

- id: not-a-dynamic-frame
  kind: code.exception
  confidence: likely
  match:
    - '''DataFrame'' object has no attribute ''(glue_ctx|apply_mapping|applyMapping|resolveChoice|(drop|select|split)_fields|rename_field|relationalize|unbox|unnest|_schema_with_fields)'''
    - '(frame_or_dfc|dynamic_frame_or_dfc) must be|must return (a )?DynamicFrame'
    - '(pyWriteDynamicFrame|writeDynamicFrame)\(\[class org\.apache\.spark\.sql\.Dataset'
    - 'fromDF\(\) (missing \d required positional|takes exactly \d) argument'
  confirmedBy: [spark, AttributeError, TypeError, Py4JException, Py4JError]
  summary: Glue's transforms and writers take a DynamicFrame, and the script has not made one.
  fixes:
    - title: Convert the DataFrame with DynamicFrame.fromDF(df, glueContext, "name")
      detail: Give it all three arguments, and import it with "from awsglue.dynamicframe import DynamicFrame".
  examples: 'TypeError: frame_or_dfc must be DynamicFrame orDynamicFrameCollection. Got <class ''pyspark.sql.dataframe.DataFrame''>'
  nearMisses: 'AttributeError: ''DataFrame'' object has no attribute ''total'''

- id: collection-of-frames
  kind: code.exception
  match: '''DynamicFrameCollection'' object has no attribute'
  confirmedBy: AttributeError
  summary: The script uses a collection of DynamicFrames as if it were one frame.
  fixes:
    - title: Take one frame from the collection with select(name)
      detail: keys() lists the names. In Glue Studio, put a SelectFromCollection node after the custom transform.
  examples: 'AttributeError: ''DynamicFrameCollection'' object has no attribute ''toDF'''
  nearMisses: 'AttributeError: ''DynamicFrame'' object has no attribute ''cache'''

- id: wrong-context
  kind: code.exception
  confidence: likely
  match:
    - '''(GlueContext|SparkContext)'' object has no attribute ''(?P<ofSession>spark|read|sql|createDataFrame|catalog|conf|table|readStream)'''
    - '''(SparkSession|SparkContext|SQLContext)'' object has no attribute ''(?P<ofGlue>(create|write)_d\w+_frame\w*|getSink|getSource|get_logger|spark_session|purge_\w+|forEachBatch)'''
  confirmedBy: *raised
  summary: The script mixes up the GlueContext, the SparkContext and the SparkSession.
  fixes:
    - title: '{?Use glueContext.spark_session, in place of the object on which the script asks for {ofSession}}'
    - title: Call {ofGlue|Glue's own methods} on the GlueContext
      detail: Make it with GlueContext(SparkContext.getOrCreate()).
  examples: 'AttributeError: ''GlueContext'' object has no attribute ''spark'''
  nearMisses: 'AttributeError: ''Context'' object has no attribute ''spark'''

- id: glue-call-incomplete
  kind: code.exception
  confidence: likely
  match:
    - 'Parameter (name_space or |name_space and )?(?P<keyword>database|table_name) (is missing|are both)'
    - 'Parameter (?P<choice>specs) and option are both'
    - '(?P<mapping>Mapping) (must be specified as a tuple|tuple must be of length)'
    - '(?P<reader>from_(options|catalog|jdbc_conf))\(\) (must be called with DynamicFrame|missing \d required positional arguments?: ''self'')'
    - '(?P<options>getResolvedOptions)\(\) (missing|takes)'
    - '(__call__|apply)\(\) missing \d required positional arguments?: ''(?P<keyword>mappings|frame[12]?|paths|keys[12]|f)'''
    - '''(?P<quality>EvaluateDataQuality)'' (object )?has no attribute'
  confirmedBy: [TypeError, AttributeError]
  summary: A call of Glue's API does not have the form that Glue expects.
  fixes:
    - title: '{?Pass {keyword}= once, with a value that is not None}'
    - title: '{?Give resolveChoice either {choice}= or choice=, and not both}'
      detail: 'For example: specs=[("id", "cast:long")].'
    - title: '{?Give Apply{mapping} a list of tuples}'
      detail: 'Each is (source, source type, target, target type). Lists from JSON need tuple() around them.'
    - title: '{?Call {reader}() on glueContext.create_dynamic_frame or write_dynamic_frame, and not on a class}'
    - title: '{?Call process_rows() or apply() on {quality}()}'
    - title: '{?Call it as {options}(sys.argv, ["JOB_NAME"]), with each name in the list}'
    - Compare the call with the reference of awsglue
  examples:
    - 'Exception: Parameter name_space or database is missing.'
    - 'TypeError: Mapping must be specified as a tuple. Got id'
  nearMisses: 'Exception: Parameter day is missing.'

- id: predicate-not-on-partitions
  kind: code.query
  match: 'pushdown predicate.{0,500}can ?not be resolved against partition columns(: \[(?P<keys>[^\]]*)\])?'
  confirmedBy: aws
  summary: push_down_predicate names a column that is not one of the table's partition columns.
  fixes:
    - title: Use only partition columns{? ({keys})} in push_down_predicate, and filter on the others after the read
      detail: Put quotes around values that are text.
  examples: 'User''s pushdown predicate: region = 7 can not be resolved against partition columns: [year,month]'
  nearMisses: 'AnalysisException: cannot resolve ''region'' given input columns: [year]'

- id: catalog-predicate-unsupported
  kind: code.query
  confidence: likely
  facts: {awsCode: InvalidInput, message: 'Unsupported expression|Unknown column'}
  summary: The Data Catalog cannot apply the filter on the table's partitions.
  fixes:
    - title: Keep catalogPartitionPredicate to plain comparisons of partition columns, and move the rest to push_down_predicate
      detail: Spark applies that one, so functions and casts work there. GetPartitions takes only plain comparisons too.
  examples: 'Unsupported expression (Service: AWSGlue; Status Code: 400; Error Code: InvalidInputException; Request ID: 1)'
  nearMisses: 'AnalysisException: Unsupported expression in the window'

- id: unresolved-choice
  kind: data.schema
  inspects: types
  confidence: likely
  match: 'Unsupported case of DataType: \S*?(?P<expected>[A-Z][a-z]+)Type\S* and DynamicNode: (?P<found>\w+?)node|Unsupported case of DataType|\bChoiceType\b'
  confirmedBy: aws
  summary: A column of the DynamicFrame holds values of another type than its schema says{? ({found} in a column of type {expected})}.
  fixes:
    - title: Give the column one type with resolveChoice, straight after the read
      detail: printSchema() shows which column. "cast:string" keeps every value. Each source type in ApplyMapping must be the real one.
  examples: 'Unsupported case of DataType: com.amazonaws.services.glue.schema.types.StringType@5e and DynamicNode: longnode.'
  nearMisses: 'Unsupported data type: interval'

- id: connector-not-attached
  kind: config.job
  confidence: likely
  match: 'Can ?not retrieve required field CONNECTOR_'
  summary: Glue finds no connector behind the connection that the script names.
  fixes:
    - title: Attach the connector's connection to the job, and give its name as connectionName
      detail: It must be a connection made from the Marketplace or custom connector.
  examples: 'Glue ETL Marketplace: Can not retrieve required field CONNECTOR_TYPE.'
  nearMisses: 'ValueError: cannot retrieve the field'
