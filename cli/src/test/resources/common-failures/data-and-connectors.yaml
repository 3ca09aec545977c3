# Failures that Glue's users meet in Spark SQL, files, jars, databases, streams and table formats.
# Names are made up. `says` is what the first fix must name, and `from` is where the wording is from.

# Spark SQL and DataFrames
- message: 'Error Category: UNRESOLVED_COLUMN_ERROR; Failed Line Number: 31; AnalysisException: [UNRESOLVED_COLUMN.WITH_SUGGESTION] A column or function parameter with name `custmer_id` cannot be resolved. Did you mean one of the following? [`customer_id`, `order_id`, `amount`].'
  kind: code.query
  fix: 'Use customer_id, the column that the data has.'
  says: '(?i)customer_id'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: cannot resolve ''`orderdate`'' given input columns: [amount, order_date, order_id];'
  kind: code.query
  fix: 'Use order_date, the column that the data has.'
  says: '(?i)order_date'
  from: memory
- message: 'AnalysisException: Column ''region'' does not exist. Did you mean one of the following? [amount, order_id, sku];'
  kind: code.query
  fix: 'Select or make the column region before it is used.'
  says: '(?i)region'
  from: memory
- message: 'AnalysisException: cannot resolve ''`order_id`'' given input columns: [];'
  kind: data.empty
  fix: 'The frame is empty, as when the bookmark finds nothing new: skip the work when it has no columns.'
  says: '(?i)empty|no rows'
  from: memory
- message: "AnalysisException: [UNRESOLVED_COLUMN.WITHOUT_SUGGESTION] A column or function parameter with name `order_id` cannot be resolved. ;\n'Project ['order_id]\n+- LogicalRDD false"
  kind: data.empty
  fix: 'The frame is empty: skip the work when it has no columns.'
  says: '(?i)empty|no rows'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [UNRESOLVED_COLUMN.WITH_SUGGESTION] A column or function parameter with name `order_id` cannot be resolved. Did you mean one of the following? [`_c0`, `_c1`, `_c2`, `_c3`].'
  kind: code.query
  fix: 'Read the CSV with its header.'
  says: '(?i)header'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: cannot resolve ''order_id'' given input columns: [col0, col1, col2, col3];'
  kind: code.query
  fix: 'The table''s columns are col0, col1: have the header read as names.'
  says: '(?i)header'
  from: memory
- message: 'AnalysisException: cannot resolve ''amount'' given input columns: [order_id;sku;amount;day];'
  kind: code.query
  fix: 'Give the file''s separator.'
  says: '(?i)\bsep\b|separator|delimiter'
  from: memory
- message: 'AnalysisException: Cannot resolve column name "address.city" among (id, address.city, address.zip); did you mean to quote the `address.city` column?'
  kind: code.query
  fix: 'Put backticks around the name that has a dot.'
  says: '(?i)backtick'
  from: memory
- message: 'AnalysisException: [AMBIGUOUS_REFERENCE] Reference `id` is ambiguous, could be: [`a`.`id`, `b`.`id`].'
  kind: code.query
  fix: 'Alias both sides of the join and name the side.'
  says: '(?i)alias'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: Reference ''customer_id'' is ambiguous, could be: customer_id, customer_id.'
  kind: code.query
  fix: 'Alias both sides of the join and name the side.'
  says: '(?i)alias'
  from: memory
- message: 'AnalysisException: Column id#12L are ambiguous. It''s probably because you joined several Datasets together, and some of these Datasets are the same. This column points to one of the Datasets but Spark is unable to figure out which one.'
  kind: code.query
  fix: 'Alias the two sides of the self-join.'
  says: '(?i)alias'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [AMBIGUOUS_REFERENCE_TO_FIELDS] Ambiguous reference to the field `userId`. It appears 2 times in the schema.'
  kind: [code.query, data.schema]
  fix: 'Two fields differ only in case: turn on spark.sql.caseSensitive.'
  says: '(?i)caseSensitive'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: Found duplicate column(s) when inserting into s3://acme-lake/orders: `customer_id`'
  kind: [code.query, data.schema]
  fix: 'Rename one of the two columns before the write.'
  says: '(?i)rename'
  from: memory
- message: 'AnalysisException: [COLUMN_ALREADY_EXISTS] The column `status` already exists. Consider to choose another name or rename the existing column.'
  kind: [code.query, data.schema]
  fix: 'Rename one of the two columns.'
  says: '(?i)rename'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: Found duplicate column(s) in the data schema: `eventid`'
  kind: data.schema
  fix: 'The files have names that differ only in case: turn on spark.sql.caseSensitive.'
  says: '(?i)caseSensitive'
  from: memory
- message: 'AnalysisException: Database ''sales'' not found'
  kind: missing.table
  fix: 'Let Spark SQL use the Data Catalog.'
  says: '(?i)--enable-glue-datacatalog'
  from: memory
- message: 'AnalysisException: [TABLE_OR_VIEW_NOT_FOUND] The table or view `sales`.`orders` cannot be found. Verify the spelling and correctness of the schema and catalog.'
  kind: missing.table
  fix: 'Let Spark SQL use the Data Catalog.'
  says: '(?i)--enable-glue-datacatalog'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: Table or view not found: orders; line 1 pos 14;'
  kind: missing.table
  fix: 'Name the table with its database, or register the view.'
  says: '(?i)createOrReplaceTempView|its database'
  from: memory
- message: 'AnalysisException: [SCHEMA_NOT_FOUND] The schema `sales` cannot be found. Verify the spelling and correctness of the schema and catalog.'
  kind: missing.table
  fix: 'Let Spark SQL use the Data Catalog.'
  says: '(?i)--enable-glue-datacatalog'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [NOT_SUPPORTED_COMMAND_WITHOUT_HIVE_SUPPORT] CREATE Hive TABLE (AS SELECT) is not supported, if you want to enable it, please set "spark.sql.catalogImplementation" to "hive".'
  kind: config.job
  fix: 'Turn on Hive support by using the Data Catalog.'
  says: '(?i)--enable-glue-datacatalog'
  from: Spark 3.5.4's error classes
- message: 'IllegalArgumentException: Can not create a Path from an empty string'
  kind: config.job
  fix: 'Give the database a location in S3.'
  says: '(?i)location'
  from: memory
- message: 'AnalysisException: [UNABLE_TO_INFER_SCHEMA] Unable to infer schema for Parquet. It must be specified manually.'
  kind: data.empty
  fix: 'The folder has no files: point the read at one that has, or skip an empty day.'
  says: '(?i)no files|empty|holds files'
  from: Spark 3.5.4's error classes
- message: "AnalysisException: \nDatasource does not support writing empty or nested empty schemas.\nPlease make sure the data schema has at least one or more column(s)."
  kind: data.empty
  fix: 'Skip the write when the frame is empty.'
  says: '(?i)empty|no rows'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: Partition column `year` not found in schema struct<>'
  kind: data.empty
  fix: 'Skip the write when the frame is empty.'
  says: '(?i)empty|no rows'
  from: memory
- message: 'AnalysisException: Partition column `year` not found in schema struct<order_id:bigint,amount:double>.'
  kind: code.query
  fix: 'Add the column year before partitioning by it.'
  says: '(?i)add.*year|year.*add'
  from: Spark 3.5.4's error classes
- message: 'ValueError: can not infer schema from empty dataset'
  kind: data.empty
  fix: 'Pass a schema to createDataFrame.'
  says: '(?i)schema'
  from: memory
- message: 'PySparkValueError: [CANNOT_DETERMINE_TYPE] Some of types cannot be determined after inferring.'
  kind: data.schema
  fix: 'Pass a schema to createDataFrame: one column is all null.'
  says: '(?i)pass.*schema|schema.*createDataFrame|createDataFrame.*schema'
  from: memory
- message: 'TypeError: field note: Can not merge type <class ''pyspark.sql.types.StringType''> and <class ''pyspark.sql.types.DoubleType''>'
  kind: data.schema
  fix: 'Replace pandas''s NaN with None, or give the column one type.'
  says: '(?i)NaN'
  from: memory
- message: 'TypeError: field amount: DoubleType() can not accept object 5 in type <class ''int''>'
  kind: data.schema
  fix: 'Convert the value to the schema''s type.'
  says: '(?i)float\(|convert'
  from: memory
- message: 'TypeError: Can not infer schema for type: <class ''str''>'
  kind: [code.exception, data.schema]
  fix: 'Make each row a tuple.'
  says: '(?i)tuple'
  from: memory
- message: 'AnalysisException: [PATH_NOT_FOUND] Path does not exist: s3://acme-raw/orders/dt=2025-03-02.'
  kind: missing.path
  fix: 'Correct the path, or wait for what writes it.'
  says: '(?i)path|folder|prefix'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [PATH_ALREADY_EXISTS] Path s3://acme-lake/orders already exists. Set mode as "overwrite" to overwrite the existing path.'
  kind: data.rejected
  fix: 'Choose a save mode or a new path.'
  says: '(?i)mode'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [UNSUPPORTED_OVERWRITE.TABLE] Can''t overwrite the target that is also being read from. The target table is `spark_catalog`.`sales`.`orders`.'
  kind: code.query
  fix: 'Write to a staging place first.'
  says: '(?i)another (path|table)|staging|new (path|table)'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: Cannot overwrite a path that is also being read from.'
  kind: code.query
  fix: 'Write to a staging place first.'
  says: '(?i)another (path|table)|staging|new (path|table)'
  from: memory
- message: 'SparkRuntimeException: [LOCATION_ALREADY_EXISTS] Cannot name the managed table as `spark_catalog`.`sales`.`daily`, as its associated location ''s3://acme-lake/sales/daily'' already exists. Please pick a different table name, or remove the existing location first.'
  kind: data.rejected
  fix: 'Give the table another location, or register the files that are there.'
  says: '(?i)another (location|path)|new (location|path)'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [TABLE_OR_VIEW_ALREADY_EXISTS] Cannot create table or view `sales`.`daily` because it already exists.'
  kind: data.rejected
  fix: 'Say what to do when the table is there.'
  says: '(?i)IF NOT EXISTS|mode'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [TEMP_TABLE_OR_VIEW_ALREADY_EXISTS] Cannot create the temporary view `orders` because it already exists.'
  kind: code.query
  fix: 'Use createOrReplaceTempView.'
  says: '(?i)createOrReplaceTempView'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o88.sql. Dynamic partition strict mode requires at least one static partition column. To turn this off set hive.exec.dynamic.partition.mode=nonstrict'
  kind: config.job
  fix: 'Set hive.exec.dynamic.partition.mode to nonstrict.'
  says: '(?i)nonstrict'
  from: memory
- message: 'AnalysisException: org.apache.hadoop.hive.ql.metadata.HiveException: Number of dynamic partitions created is 1461, which is more than 1000. To solve this try to set hive.exec.max.dynamic.partitions to at least 1461.'
  kind: config.job
  fix: 'Raise hive.exec.max.dynamic.partitions.'
  says: '(?i)max\.dynamic\.partitions'
  from: memory
- message: 'AnalysisException: insertInto() can''t be used together with partitionBy(). Partition columns have already been defined for the table. It is not necessary to use partitionBy().'
  kind: code.query
  fix: 'Remove partitionBy.'
  says: '(?i)remove.*partitionBy'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: The format of the existing table sales.orders is `HiveFileFormat`. It doesn''t match the specified format `ParquetDataSourceV2`.'
  kind: data.schema
  fix: 'Write with format("hive"), or insertInto.'
  says: '(?i)format\(.hive|insertInto'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: Specified partitioning does not match that of the existing table sales.orders. Specified partition columns: []. Existing partition columns: [day].'
  kind: data.schema
  fix: 'Partition by the table''s own columns.'
  says: '(?i)partitionBy'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: `sales`.`orders` requires that the data to be inserted have the same number of columns as the target table: target table has 12 column(s) but the inserted data has 13 column(s), including 0 partition column(s) having constant value(s).'
  kind: data.schema
  fix: 'Select the table''s columns, in its order.'
  says: '(?i)select'
  from: memory
- message: "AnalysisException: [INSERT_COLUMN_ARITY_MISMATCH.TOO_MANY_DATA_COLUMNS] Cannot write to `glue_catalog`.`sales`.`orders`, the reason is too many data columns:\nTable columns: `id`, `amount`.\nData columns: `id`, `amount`, `coupon`."
  kind: data.schema
  fix: 'Add the new column to the table.'
  says: '(?i)ADD COLUMN'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [INCOMPATIBLE_DATA_FOR_TABLE.CANNOT_FIND_DATA] Cannot write incompatible data for the table `glue_catalog`.`sales`.`orders`: Cannot find data for the output column `coupon`.'
  kind: data.schema
  fix: 'Add the missing column to the frame.'
  says: '(?i)add.*coupon'
  from: Spark 3.5.4's error classes
- message: "AnalysisException: Cannot write incompatible data to table 'glue_catalog.sales.orders':\n- Cannot safely cast 'amount': string to double"
  kind: data.schema
  fix: 'Cast amount to the table''s type.'
  says: '(?i)cast.*amount'
  from: memory
- message: 'AnalysisException: [NUM_COLUMNS_MISMATCH] UNION can only be performed on inputs with the same number of columns, but the first input has 7 columns and the second input has 8 columns.'
  kind: data.schema
  fix: 'Use unionByName with allowMissingColumns.'
  says: '(?i)allowMissingColumns'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [INCOMPATIBLE_COLUMN_TYPE] UNION can only be performed on tables with compatible column types. The third column of the second table is "BOOLEAN" type which is not compatible with "STRING" at the same column of the first table.'
  kind: data.schema
  fix: 'Match the columns by name, and cast them to one type.'
  says: '(?i)unionByName|cast'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: cannot resolve ''(price > 0)'' due to data type mismatch: differing types in ''(price > 0)'' (struct<double:double,string:string> and int).'
  kind: data.schema
  fix: 'The column has two types in the DynamicFrame: resolve the choice.'
  says: '(?i)resolveChoice'
  from: memory
- message: 'AnalysisException: [INVALID_EXTRACT_BASE_FIELD_TYPE] Can''t extract a value from "payload". Need a complex type [STRUCT, ARRAY, MAP] but got "STRING".'
  kind: data.schema
  fix: 'Parse the string with from_json first.'
  says: '(?i)from_json'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: cannot resolve ''explode(items)'' due to data type mismatch: input to function explode should be array or map type, not struct<sku:string,qty:bigint>;'
  kind: data.schema
  fix: 'Give explode an array: read with a schema that says so.'
  says: '(?i)array'
  from: memory
- message: 'AnalysisException: [FIELD_NOT_FOUND] No such struct field `coupon` in `id`, `amount`, `sku`.'
  kind: code.query
  fix: 'Read with a schema that has the optional field.'
  says: '(?i)schema'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [MISSING_AGGREGATION] The non-aggregating expression "region" is based on columns which are not participating in the GROUP BY clause.'
  kind: code.query
  fix: 'Add the column to GROUP BY, or aggregate it.'
  says: '(?i)GROUP BY'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [MISSING_ATTRIBUTES.RESOLVED_ATTRIBUTE_APPEAR_IN_OPERATION] Resolved attribute(s) "amount" missing from "id", "amount" in operator !Project [id#1, amount#77].'
  kind: code.query
  fix: 'Refer to the column by name, not through another frame.'
  says: '(?i)by name|col\('
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: Window function row_number() requires window to be ordered, please add ORDER BY clause.'
  kind: code.query
  fix: 'Order the window.'
  says: '(?i)orderBy|ORDER BY'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [UNRESOLVED_ROUTINE] Cannot resolve function `getdate` on search path [`system`.`builtin`, `system`.`session`, `spark_catalog`.`default`].; line 1 pos 7'
  kind: code.query
  fix: 'Use Spark''s function in place of the warehouse''s.'
  says: '(?i)current_timestamp|Spark''s (own )?(function|name)'
  from: Spark 3.5.4's error classes
- message: 'ParseException: [INVALID_IDENTIFIER] The identifier sales-prod is invalid. Please, consider quoting it with back-quotes as `sales-prod`.(line 1, pos 19)'
  kind: code.query
  fix: 'Put backticks around the name with a hyphen.'
  says: '(?i)backtick'
  from: memory
- message: 'ParseException: [PARSE_SYNTAX_ERROR] Syntax error at or near ''"sales"''.(line 1, pos 14)'
  kind: code.query
  fix: 'Quote names with backticks, not double quotes.'
  says: '(?i)backtick'
  from: memory
- message: "ParseException: [PARSE_SYNTAX_ERROR] Syntax error at or near 'INSERT': extra input 'INSERT'.(line 2, pos 0)\n\n== SQL ==\nUSE sales;\nINSERT INTO daily SELECT * FROM orders"
  kind: code.query
  fix: 'Run one statement in each call.'
  says: '(?i)one statement'
  from: memory
- message: 'ParseException: mismatched input ''FROM'' expecting <EOF>(line 4, pos 0)'
  kind: code.query
  fix: 'Correct the SQL at line 4.'
  says: '(?i)line 4'
  from: memory
- message: 'An error occurred while calling o140.save. [SCALAR_SUBQUERY_TOO_MANY_ROWS] More than one row returned by a subquery used as an expression.'
  kind: code.query
  fix: 'Make the subquery return one row.'
  says: '(?i)one row'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: Cannot modify the value of a static config: spark.sql.extensions'
  kind: config.job
  fix: 'Give the setting in --conf, before Spark starts.'
  says: '(?i)--conf'
  from: memory
- message: 'ValueError: Cannot run multiple SparkContexts at once; existing SparkContext(app=nativespark-orders, master=jes) created by __init__ at /tmp/orders.py:9'
  kind: code.exception
  fix: 'Use SparkContext.getOrCreate().'
  says: '(?i)getOrCreate'
  from: memory
- message: 'PicklingError: Could not serialize object: RuntimeError: It appears that you are attempting to reference SparkContext from a broadcast variable, action, or transformation. SparkContext can only be used on the driver, not in code that it run on workers. For more information, see SPARK-5063.'
  kind: code.exception
  fix: 'Keep Spark''s objects out of the function that runs on executors.'
  says: '(?i)driver|outside'
  from: memory
- message: 'PicklingError: Could not serialize object: TypeError: cannot pickle ''SSLContext'' object'
  kind: code.exception
  fix: 'Create the client inside the function.'
  says: '(?i)inside'
  from: memory
- message: 'Exception in User Class: org.apache.spark.SparkException : Task not serializable'
  kind: code.exception
  fix: 'Create the object inside the closure.'
  says: '(?i)inside|Serializable'
  from: memory
- message: 'ValueError: Cannot convert column into bool: please use ''&'' for ''and'', ''|'' for ''or'', ''~'' for ''not'' when building DataFrame boolean expressions.'
  kind: code.exception
  fix: 'Use & and | between conditions.'
  says: '(?i)&'
  from: memory
- message: 'AssertionError: col should be Column'
  kind: code.exception
  fix: 'Wrap the value in lit().'
  says: '(?i)lit\('
  from: memory
- message: 'TypeError: Column is not iterable'
  kind: code.exception
  fix: 'Call Spark''s function, not Python''s of that name.'
  says: '(?i)F\.|expr\('
  from: memory
- message: 'An error occurred while calling o150.parquet. expected zero arguments for construction of ClassDict (for numpy.dtype)'
  kind: code.exception
  fix: 'Return a plain Python value from the UDF.'
  says: '(?i)float\(|\.item\(\)'
  from: memory

# Dates and ANSI
- message: 'An error occurred while calling o131.pyWriteDynamicFrame. You may get a different result due to the upgrading of Spark 3.0: Fail to parse ''3/7/2024 9:05'' in the new parser. You can set spark.sql.legacy.timeParserPolicy to LEGACY to restore the behavior before Spark 3.0, or set to CORRECTED and treat it as an invalid datetime string.'
  kind: data.malformed
  fix: 'Make the pattern fit the text, or keep Spark 2''s parser.'
  says: '(?i)timeParserPolicy|pattern'
  from: memory
- message: 'SparkUpgradeException: [INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION] You may get a different result due to the upgrading to Spark >= 3.0: Fail to recognize ''YYYY-MM-dd'' pattern in the DateTimeFormatter.'
  kind: code.query
  fix: 'Write yyyy for the year.'
  says: '(?i)yyyy'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o118.pyWriteDynamicFrame. You may get a different result due to the upgrading of Spark 3.0: writing dates before 1582-10-15 or timestamps before 1900-01-01T00:00:00Z into Parquet INT96 files can be dangerous, as the files may be read by Spark 2.x or legacy versions of Hive later'
  kind: data.malformed
  fix: 'Set the rebase mode for writing.'
  says: '(?i)RebaseModeInWrite'
  from: memory
- message: 'An error occurred while calling o97.count. [INCONSISTENT_BEHAVIOR_CROSS_VERSION.READ_ANCIENT_DATETIME] You may get a different result due to the upgrading to Spark >= 3.0: reading dates before 1582-10-15 or timestamps before 1900-01-01T00:00:00Z from Parquet files can be ambiguous'
  kind: data.malformed
  fix: 'Set the rebase mode for reading.'
  says: '(?i)RebaseModeInRead'
  from: Spark 3.5.4's error classes
- message: 'NumberFormatException: [CAST_INVALID_INPUT] The value ''N/A'' of the type "STRING" cannot be cast to "INT" because it is malformed. Correct the value as per the syntax, or change its target type.'
  kind: data.malformed
  fix: 'Find the values that do not cast, and correct them.'
  says: '(?i)try_cast'
  from: Spark 3.5.4's error classes
- message: 'ArithmeticException: [CAST_OVERFLOW] The value 3000000000L of the type "BIGINT" cannot be cast to "INT" due to an overflow.'
  kind: data.malformed
  fix: 'Use a wider type.'
  says: '(?i)wider|BIGINT'
  from: Spark 3.5.4's error classes
- message: 'ArithmeticException: [DIVIDE_BY_ZERO] Division by zero. Use `try_divide` to tolerate divisor being 0 and return NULL instead.'
  kind: [data.malformed, code.exception]
  fix: 'Use try_divide.'
  says: '(?i)try_divide'
  from: Spark 3.5.4's error classes
- message: 'DateTimeException: [CANNOT_PARSE_TIMESTAMP] Text ''07/03/2024'' could not be parsed at index 0. If necessary set "spark.sql.ansi.enabled" to "false" to bypass this error.'
  kind: data.malformed
  fix: 'Make the pattern fit the text.'
  says: '(?i)pattern'
  from: Spark 3.5.4's error classes
- message: 'ArrayIndexOutOfBoundsException: [INVALID_ARRAY_INDEX] The index 2 is out of bounds. The array has 2 elements. Use the SQL function `get()` to tolerate accessing element at invalid index and return NULL instead.'
  kind: [data.malformed, code.exception]
  fix: 'Use get() for an element that may be missing.'
  says: '(?i)get\(|try_element_at'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o104.save. [DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION] Decimal precision 42 exceeds max precision 38.'
  kind: data.schema
  fix: 'Read the column with a decimal type that fits.'
  says: '(?i)customSchema'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o104.save. [DUPLICATED_MAP_KEY] Duplicate map key colour was found, please check the input data.'
  kind: data.malformed
  fix: 'Make the keys unique before building the map.'
  says: '(?i)key.*once|unique|repeated key'
  from: Spark 3.5.4's error classes
- message: 'OutOfBoundsDatetime: Out of bounds nanosecond timestamp: 9999-12-31 00:00:00'
  kind: data.malformed
  fix: 'Keep dates such as 9999-12-31 out of pandas''s nanosecond timestamps.'
  says: '(?i)2262|as (a )?string'
  from: memory

# File formats
- message: 'An error occurred while calling o112.pyWriteDynamicFrame. Parquet column cannot be converted in file s3://acme-raw/orders/part-0007.parquet. Column: [amount], Expected: double, Found: INT64'
  kind: data.schema
  fix: 'Read the files of each type apart, and cast them to one.'
  says: '(?i)cast'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o95.pyWriteDynamicFrame. org.apache.parquet.column.values.dictionary.PlainValuesDictionary$PlainLongDictionary'
  kind: data.schema
  fix: 'Read the files of each type apart, and cast them to one.'
  says: '(?i)cast'
  from: memory
- message: 'An error occurred while calling o95.parquet. org.apache.spark.sql.catalyst.expressions.MutableLong cannot be cast to org.apache.spark.sql.catalyst.expressions.MutableDouble'
  kind: data.schema
  fix: 'Read the files of each type apart, and cast them to one.'
  says: '(?i)cast'
  from: memory
- message: 'An error occurred while calling o80.parquet. [CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE] Failed to merge incompatible data types "BIGINT" and "STRING".'
  kind: data.schema
  fix: 'Read the files of each type apart, and cast them to one.'
  says: '(?i)cast'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o77.showString. org.apache.hadoop.io.LongWritable cannot be cast to org.apache.hadoop.io.IntWritable'
  kind: data.schema
  fix: 'Make the table''s type agree with the files.'
  says: '(?i)catalog|table''s'
  from: memory
- message: 'AnalysisException: Illegal Parquet type: INT64 (TIMESTAMP(NANOS,false))'
  kind: data.schema
  fix: 'Write timestamps in microseconds.'
  says: '(?i)coerce_timestamps|microsecond'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: Parquet type not supported: INT32 (UINT_8)'
  kind: data.schema
  fix: 'Write signed integers, or move to Glue 4.0.'
  says: '(?i)signed|Glue 4'
  from: memory
- message: 'An error occurred while calling o90.getDynamicFrame. s3://acme-raw/orders/export.csv is not a Parquet file. expected magic number at tail [80, 65, 82, 49] but found [48, 48, 13, 10]'
  kind: data.malformed
  fix: 'Read the file in its real format, or move it out of the folder.'
  says: '(?i)format|only Parquet'
  from: memory
- message: 'An error occurred while calling o90.parquet. s3://acme-raw/orders/part-0003.parquet is not a Parquet file (too small length: 0)'
  kind: data.malformed
  fix: 'Have the empty file written again.'
  says: '(?i)again|replace'
  from: memory
- message: 'AnalysisException: Attribute name "Order Date" contains invalid character(s) among " ,;{}()\n\t=". Please use alias to rename it.'
  kind: [code.query, data.schema]
  fix: 'Rename the column before writing Parquet.'
  says: '(?i)rename'
  from: memory
- message: 'AnalysisException: Parquet data source does not support void data type.'
  kind: data.schema
  fix: 'Cast the all-null column to a type.'
  says: '(?i)cast'
  from: memory
- message: 'AnalysisException: [UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE] The CSV datasource doesn''t support the column `items` of the type "ARRAY<STRUCT<sku: STRING>>".'
  kind: data.schema
  fix: 'Turn the nested column into text with to_json.'
  says: '(?i)to_json'
  from: Spark 3.5.4's error classes
- message: "An error occurred while calling o120.pyWriteDynamicFrame. Cannot write a schema with an empty group: optional group metadata {\n}"
  kind: data.schema
  fix: 'Drop or fill the struct that has no fields.'
  says: '(?i)empty struct|no fields'
  from: memory
- message: "An error occurred while calling o133.parquet. No such file or directory 's3://acme-lake/orders/part-00000-1f2e.snappy.parquet'\nIt is possible the underlying files have been updated. You can explicitly invalidate the cache in Spark by running 'REFRESH TABLE tableName' command in SQL"
  kind: missing.path
  fix: 'Do not overwrite the path that is being read.'
  says: '(?i)overwrit|another path|staging'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o133.pyWriteDynamicFrame. File not present on S3'
  kind: missing.path
  fix: 'Do not overwrite the path that is being read.'
  says: '(?i)overwrit|another path|staging'
  from: memory
- message: 'An error occurred while calling o210.csv. File already exists:s3://acme-lake/out/part-00012-7a1c-c000.csv'
  kind: data.conflict
  fix: 'A retried task met its own file: mend why the first attempt failed.'
  says: '(?i)first (error|failure|attempt)'
  from: memory
- message: "An error occurred while calling o70.parquet. assertion failed: Conflicting directory structures detected. Suspicious paths:\n\ts3://acme-raw/orders\n\ts3://acme-raw/orders/archive"
  kind: data.schema
  fix: 'Set basePath, or read each folder apart.'
  says: '(?i)basePath|recursiveFileLookup'
  from: memory
- message: "An error occurred while calling o70.parquet. assertion failed: Conflicting partition column names detected:\n\tPartition column name list #0: year, month\n\tPartition column name list #1: year"
  kind: data.schema
  fix: 'Give all the folders the same partition columns.'
  says: '(?i)same partition|one layout'
  from: memory
- message: 'An error occurred while calling o93.pyWriteDynamicFrame. Unable to parse file: customers.csv'
  kind: data.malformed
  fix: 'Convert the file to UTF-8, or read it with its encoding.'
  says: '(?i)UTF-8'
  from: memory
- message: 'An error occurred while calling o93.toDF. Invalid UTF-8 middle byte 0x72 (at char #812, byte #77)'
  kind: data.malformed
  fix: 'Read the file with its own encoding.'
  says: '(?i)UTF-8|encoding'
  from: memory
- message: 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0xe9 in position 1042: invalid continuation byte'
  kind: data.malformed
  fix: 'Read the file with its own encoding.'
  says: '(?i)encoding'
  from: memory
- message: "AnalysisException: Since Spark 2.3, the queries from raw JSON/CSV files are disallowed when the\nreferenced columns only include the internal corrupt record column\n(named _corrupt_record by default)."
  kind: data.malformed
  fix: 'Read the JSON with multiLine.'
  says: '(?i)multiLine'
  from: Spark 3.5.4's error classes
- message: 'AnalysisException: [UNRESOLVED_COLUMN.WITH_SUGGESTION] A column or function parameter with name `id` cannot be resolved. Did you mean one of the following? [`_corrupt_record`].'
  kind: data.malformed
  fix: 'Read the JSON with multiLine.'
  says: '(?i)multiLine'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o88.save. [MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION] Malformed records are detected in record parsing: [null,null]. Parse Mode: FAILFAST.'
  kind: data.malformed
  fix: 'Find the record that does not fit, and correct it or the schema.'
  says: '(?i)record'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o88.csv. com.univocity.parsers.common.TextParsingException: Length of parsed input (1000001) exceeds the maximum number of characters defined in your parser settings (1000000).'
  kind: data.malformed
  fix: 'Correct the quote and escape options.'
  says: '(?i)quote'
  from: memory
- message: 'ParserError: Error tokenizing data. C error: Expected 1 fields in line 12, saw 4'
  kind: data.malformed
  fix: 'Give pandas the file''s separator.'
  says: '(?i)\bsep\b|separator|delimiter'
  from: memory
- message: 'An error occurred while calling o88.count. incorrect header check'
  kind: data.malformed
  fix: 'The file is not gzip: correct its name or the compression option.'
  says: '(?i)\.gz|name'
  from: memory
- message: 'An error occurred while calling o88.count. java.io.EOFException: Unexpected end of input stream'
  kind: data.malformed
  fix: 'Have the cut-off file written again.'
  says: '(?i)again|replace'
  from: memory
- message: 'An error occurred while calling o88.load. Not an Avro data file'
  kind: data.malformed
  fix: 'Read the file in its real format.'
  says: '(?i)format'
  from: memory
- message: 'An error occurred while calling o88.orc. Malformed ORC file s3://acme-raw/orders/000000_0. Invalid postscript.'
  kind: data.malformed
  fix: 'Read the file in its real format.'
  says: '(?i)format'
  from: memory
- message: 'An error occurred while calling o140.save. org.apache.avro.SchemaParseException: Illegal character in: order-date'
  kind: data.schema
  fix: 'Rename the column to letters, digits and underscores.'
  says: '(?i)rename'
  from: memory
- message: 'AnalysisException: [XML_ROW_TAG_MISSING] `rowTag` option is required for reading files in XML format.'
  kind: config.job
  fix: 'Give the rowTag option.'
  says: '(?i)rowTag'
  from: memory
- message: 'XLRDError: Excel xlsx file; not supported'
  kind: dependency.python
  fix: 'Read the workbook with openpyxl.'
  says: '(?i)openpyxl'
  from: memory
- message: 'ValueError: Excel file format cannot be determined, you must specify an engine manually.'
  kind: data.malformed
  fix: 'The file is no workbook: read it in its real format.'
  says: '(?i)format|xlsx'
  from: memory
- message: 'ArrowTypeError: ("Expected bytes, got a ''int'' object", ''Conversion failed for column zip with type object'')'
  kind: data.schema
  fix: 'Give the pandas column one type.'
  says: '(?i)astype|one type'
  from: memory
- message: 'An error occurred while calling o88.pyWriteDynamicFrame. The operation is not valid for the object''s storage class (Service: Amazon S3; Status Code: 403; Error Code: InvalidObjectState; Request ID: 7QX1)'
  kind: missing.path
  fix: 'Restore the archived objects.'
  says: '(?i)restore'
  from: memory
- message: 'IllegalArgumentException: java.net.URISyntaxException: Relative path in absolute URI: export-2025-03-02T10:15:00.json'
  kind: [missing.path, config.job]
  fix: 'Keep colons out of the files'' names.'
  says: '(?i)colon'
  from: memory

# Classes and jars
- message: 'An error occurred while calling o84.load. Failed to find data source: com.crealytics.spark.excel. Please find packages at http://spark.apache.org/third-party-projects.html'
  kind: dependency.jvm
  fix: 'Add spark-excel with --extra-jars.'
  says: '(?i)spark-excel'
  from: memory
- message: 'An error occurred while calling o84.load. [DATA_SOURCE_NOT_FOUND] Failed to find the data source: xml. Please find packages at `https://spark.apache.org/third-party-projects.html`.'
  kind: dependency.jvm
  fix: 'Add spark-xml with --extra-jars.'
  says: '(?i)spark-xml'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o84.save. [DATA_SOURCE_NOT_FOUND] Failed to find the data source: delta. Please find packages at `https://spark.apache.org/third-party-projects.html`.'
  kind: dependency.jvm
  fix: 'Set --datalake-formats to delta.'
  says: '(?i)--datalake-formats'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o84.save. Failed to find data source: hudi. Please find packages at http://spark.apache.org/third-party-projects.html'
  kind: dependency.jvm
  fix: 'Set --datalake-formats to hudi.'
  says: '(?i)--datalake-formats'
  from: memory
- message: 'An error occurred while calling o84.load. java.lang.ClassNotFoundException: net.snowflake.spark.snowflake.DefaultSource'
  kind: dependency.jvm
  fix: 'Add Snowflake''s connector and driver.'
  says: '(?i)spark-snowflake'
  from: memory
- message: 'AnalysisException: Failed to find data source: kafka. Please deploy the application as per the deployment section of Structured Streaming + Kafka Integration Guide.'
  kind: dependency.jvm
  fix: 'Add Spark''s Kafka connector.'
  says: '(?i)spark-sql-kafka'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o84.load. java.lang.ClassNotFoundException: com.ibm.db2.jcc.DB2Driver'
  kind: dependency.jvm
  fix: 'Add the driver''s jar with --extra-jars.'
  says: '(?i)--extra-jars'
  from: memory
- message: 'An error occurred while calling o84.jdbc. No suitable driver'
  kind: dependency.jvm
  fix: 'Name the driver''s class in the driver option.'
  says: '(?i)option..driver|.driver. option'
  from: memory
- message: 'An error occurred while calling o84.load. java.lang.NoClassDefFoundError: scala/Product$class'
  kind: dependency.jvm
  fix: 'Use jars built for Scala 2.12.'
  says: '(?i)2\.12'
  from: memory
- message: 'An error occurred while calling o84.load. java.lang.NoSuchMethodError: scala.Predef$.refArrayOps([Ljava/lang/Object;)Lscala/collection/mutable/ArrayOps;'
  kind: dependency.jvm
  fix: 'Use jars built for the job''s Scala.'
  says: '(?i)Scala'
  from: memory
- message: 'An error occurred while calling o84.save. java.lang.NoSuchMethodError: ''org.apache.spark.sql.catalyst.encoders.ExpressionEncoder org.apache.spark.sql.catalyst.encoders.RowEncoder$.apply(org.apache.spark.sql.types.StructType)'''
  kind: dependency.jvm
  fix: 'Use the connector that is built for the job''s Spark.'
  says: '(?i)built for.*Spark'
  from: memory
- message: 'Exception in User Class: java.lang.NoSuchMethodError : com.google.common.base.Preconditions.checkArgument(ZLjava/lang/String;Ljava/lang/Object;)V'
  kind: dependency.jvm
  fix: 'Shade the library that clashes with Glue''s.'
  says: '(?i)shade'
  from: memory
- message: 'An error occurred while calling o84.load. com/acme/Driver has been compiled by a more recent version of the Java Runtime (class file version 55.0), this version of the Java Runtime only recognizes class file versions up to 52.0'
  kind: dependency.jvm
  fix: 'Use a jar built for Java 8, or move to Glue 5.0.'
  says: '(?i)Java 8|Glue 5'
  from: memory
- message: 'TypeError: ''JavaPackage'' object is not callable'
  kind: dependency.jvm
  fix: 'Add the library''s jar with --extra-jars.'
  says: '(?i)--extra-jars'
  from: memory
- message: 'AnalysisException: Multiple sources found for hudi (org.apache.hudi.Spark3DefaultSource, org.apache.hudi.Spark32PlusDefaultSource), please specify the fully qualified class name.'
  kind: dependency.jvm
  fix: 'Keep one of the two jars.'
  says: '(?i)one of|remove'
  from: memory
- message: 'An error occurred while calling o77.sql. java.lang.ClassNotFoundException: org.openx.data.jsonserde.JsonSerDe'
  kind: dependency.jvm
  fix: 'Add the SerDe''s jar, or read through a DynamicFrame.'
  says: '(?i)serde.*jar|jar.*serde'
  from: memory
- message: 'An error occurred while calling o77.csv. No FileSystem for scheme "S3"'
  kind: [dependency.jvm, config.job]
  fix: 'Write the path with s3://.'
  says: '(?i)s3://'
  from: memory

# JDBC
- message: 'An error occurred while calling o82.getDynamicFrame. FATAL: password authentication failed for user "etl"'
  kind: access.database
  fix: 'Correct the password.'
  says: '(?i)password'
  from: memory
- message: 'An error occurred while calling o82.getDynamicFrame. FATAL: no pg_hba.conf entry for host "10.0.3.17", user "etl", database "shop", no encryption'
  kind: access.database
  fix: 'Connect with SSL.'
  says: '(?i)ssl'
  from: memory
- message: 'An error occurred while calling o82.getDynamicFrame. The authentication type 10 is not supported. Check that you have configured the pg_hba.conf file to include the client''s IP address or subnet'
  kind: dependency.jvm
  fix: 'Use a driver that knows SCRAM.'
  says: '(?i)newer.*driver|driver.*42\.2'
  from: memory
- message: 'An error occurred while calling o82.getDynamicFrame. ERROR: permission denied for table orders'
  kind: access.database
  fix: 'Grant the privilege on the table.'
  says: '(?i)GRANT'
  from: memory
- message: "An error occurred while calling o82.getDynamicFrame. ERROR: relation \"orders\" does not exist\n  Position: 15"
  kind: missing.table
  fix: 'Name the table with its schema, in its own case.'
  says: '(?i)schema'
  from: memory
- message: "An error occurred while calling o120.pyWriteDynamicFrame. ERROR: column \"id\" is of type uuid but expression is of type character varying\n  Hint: You will need to rewrite or cast the expression."
  kind: data.schema
  fix: 'Set stringtype=unspecified.'
  says: '(?i)stringtype'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. ERROR: duplicate key value violates unique constraint "orders_pkey"'
  kind: data.rejected
  fix: 'Load a staging table and upsert from it.'
  says: '(?i)staging|upsert'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. ERROR: null value in column "customer_id" of relation "orders" violates not-null constraint'
  kind: data.rejected
  fix: 'Fill customer_id in the rows that lack it.'
  says: '(?i)customer_id'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. ERROR: value too long for type character varying(50)'
  kind: data.rejected
  fix: 'Widen the column.'
  says: '(?i)widen'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. ERROR: insert or update on table "order_lines" violates foreign key constraint "order_lines_order_id_fkey"'
  kind: data.rejected
  fix: 'Load the parent table first.'
  says: '(?i)parent'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. ERROR: invalid byte sequence for encoding "UTF8": 0x00'
  kind: data.rejected
  fix: 'Remove the NUL characters.'
  says: '(?i)regexp_replace|NUL\b'
  from: memory
- message: 'An error occurred while calling o120.jdbc. ERROR: cannot drop table orders because other objects depend on it'
  kind: data.rejected
  fix: 'Overwrite with truncate=true, so that the table is not dropped.'
  says: '(?i)truncate'
  from: memory
- message: 'An error occurred while calling o120.parquet. ERROR: canceling statement due to conflict with recovery'
  kind: data.conflict
  fix: 'Let the replica wait for the query.'
  says: '(?i)max_standby_streaming_delay|hot_standby_feedback'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. ERROR: cannot execute INSERT in a read-only transaction'
  kind: data.rejected
  fix: 'Connect to the writer endpoint.'
  says: '(?i)writer'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. FATAL: remaining connection slots are reserved for non-replication superuser connections'
  kind: limit.throttled
  fix: 'Open fewer connections.'
  says: '(?i)numPartitions|fewer'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. Deadlock found when trying to get lock; try restarting transaction'
  kind: data.conflict
  fix: 'Write with fewer tasks.'
  says: '(?i)numPartitions|fewer|one task'
  from: memory
- message: "An error occurred while calling o82.load. ERROR: syntax error at or near \"SELECT\"\n  Position: 15"
  kind: code.query
  fix: 'Put the query in parentheses with an alias, or use the query option.'
  says: '(?i)parenthes|.query. option'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. Value ''0000-00-00 00:00:00'' can not be represented as java.sql.Timestamp'
  kind: data.malformed
  fix: 'Read zero dates as null.'
  says: '(?i)zeroDateTimeBehavior'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. Incorrect string value: ''\xF0\x9F\x98\x80'' for column ''comment'' at row 1'
  kind: data.rejected
  fix: 'Make the column utf8mb4.'
  says: '(?i)utf8mb4'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. Data truncation: Data too long for column ''title'' at row 1'
  kind: data.rejected
  fix: 'Widen the column.'
  says: '(?i)widen'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. Unknown column ''coupon'' in ''field list'''
  kind: [data.schema, code.query]
  fix: 'Add the column coupon to the table.'
  says: '(?i)coupon'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. Packet for query is too large (5,242,880 > 4,194,304). You can change this value on the server by setting the ''max_allowed_packet'' variable.'
  kind: data.rejected
  fix: 'Raise max_allowed_packet.'
  says: '(?i)max_allowed_packet'
  from: memory
- message: 'An error occurred while calling o82.load. Public Key Retrieval is not allowed'
  kind: access.database
  fix: 'Connect with SSL.'
  says: '(?i)ssl'
  from: memory
- message: 'An error occurred while calling o82.getDynamicFrame. Unknown system variable ''query_cache_size'''
  kind: dependency.jvm
  fix: 'Use MySQL''s version 8 driver.'
  says: '(?i)driver'
  from: memory
- message: 'An error occurred while calling o82.getDynamicFrame. ORA-00942: table or view does not exist'
  kind: missing.table
  fix: 'Name the table with its owner, and grant SELECT on it.'
  says: '(?i)schema|owner'
  from: memory
- message: "An error occurred while calling o82.getDynamicFrame. Listener refused the connection with the following error:\nORA-12505, TNS:listener does not currently know of SID given in connect descriptor"
  kind: [config.job, network.unreachable]
  fix: 'Give the service name in the URL, not a SID.'
  says: '(?i)service name'
  from: memory
- message: 'An error occurred while calling o120.parquet. ORA-01555: snapshot too old: rollback segment number 9 with name "_SYSSMU9$" too small'
  kind: data.conflict
  fix: 'Read in parallel, or keep undo for longer.'
  says: '(?i)hashpartitions|UNDO_RETENTION'
  from: memory
- message: "An error occurred while calling o82.load. ORA-00604: error occurred at recursive SQL level 1\nORA-01882: timezone region not found"
  kind: config.job
  fix: 'Set oracle.jdbc.timezoneAsRegion to false.'
  says: '(?i)timezoneAsRegion'
  from: memory
- message: 'An error occurred while calling o82.load. [UNRECOGNIZED_SQL_TYPE] Unrecognized SQL type - name: TIMESTAMP WITH TIME ZONE, id: -101.'
  kind: data.schema
  fix: 'Cast the column in the query to a type that Spark knows.'
  says: '(?i)cast'
  from: Spark 3.5.4's error classes
- message: 'IllegalArgumentException: Can''t get JDBC type for struct<city:string,zip:string>'
  kind: data.schema
  fix: 'Turn the struct into text.'
  says: '(?i)to_json'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. Can''t get JDBC type for void'
  kind: data.schema
  fix: 'Cast the all-null column to a type.'
  says: '(?i)cast'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. Cannot insert explicit value for identity column in table ''Orders'' when IDENTITY_INSERT is set to OFF.'
  kind: data.rejected
  fix: 'Leave the identity column out.'
  says: '(?i)identity column'
  from: memory
- message: 'An error occurred while calling o120.pyWriteDynamicFrame. String or binary data would be truncated.'
  kind: data.rejected
  fix: 'Widen the column.'
  says: '(?i)widen'
  from: memory
- message: 'An error occurred while calling o82.getDynamicFrame. Invalid object name ''Orders''.'
  kind: missing.table
  fix: 'Name the table with its schema and database.'
  says: '(?i)schema'
  from: memory
- message: 'An error occurred while calling o82.load. The ORDER BY clause is invalid in views, inline functions, derived tables, subqueries, and common table expressions, unless TOP, OFFSET or FOR XML is also specified.'
  kind: code.query
  fix: 'Remove ORDER BY from the query.'
  says: '(?i)ORDER BY'
  from: memory
- message: 'An error occurred while calling o82.load. Incorrect syntax near the keyword ''WITH''.'
  kind: code.query
  fix: 'Move the WITH clause to prepareQuery.'
  says: '(?i)prepareQuery'
  from: memory
- message: 'AnalysisException: Partition column type should be numeric, date, or timestamp, but string found.'
  kind: [code.query, config.job]
  fix: 'Split the read by a number, date or timestamp.'
  says: '(?i)partitionColumn'
  from: Spark 3.5.4's error classes
- message: 'IllegalArgumentException: requirement failed: Options ''query'' and ''partitionColumn'' can not be specified together.'
  kind: [code.query, config.job]
  fix: 'Give the query as dbtable, in parentheses.'
  says: '(?i)dbtable'
  from: memory

# Redshift, Snowflake and BigQuery
- message: 'An error occurred while calling o130.pyWriteDynamicFrame. ERROR: Load into table ''orders'' failed.  Check ''stl_load_errors'' system table for details.'
  kind: data.rejected
  fix: 'Read the reason in stl_load_errors.'
  says: '(?i)stl_load_errors'
  from: memory
- message: "An error occurred while calling o130.pyWriteDynamicFrame. \nError (code 1204) while loading data into Redshift: \"String length exceeds DDL length\"\nTable name: public.orders\nColumn name: note\nColumn type: varchar(256)"
  kind: data.rejected
  fix: 'Widen the column.'
  says: '(?i)widen'
  from: spark-redshift-community/spark-redshift
- message: "An error occurred while calling o130.pyWriteDynamicFrame. \nError (code 1207) while loading data into Redshift: \"Invalid digit, Value '.', Pos 2, Type: Integer\"\nTable name: public.orders\nColumn name: qty"
  kind: data.rejected
  fix: 'Cast the column to the table''s type.'
  says: '(?i)cast|type'
  from: spark-redshift-community/spark-redshift
- message: 'An error occurred while calling o130.pyWriteDynamicFrame. [Amazon](500310) Invalid operation: User arn:aws:redshift:us-east-1:111122223333:dbuser:dw/etl is not authorized to assume IAM Role arn:aws:iam::111122223333:role/redshift-copy'
  kind: access.role
  fix: 'Associate the role with the cluster.'
  says: '(?i)associate|attach'
  from: memory
- message: 'An error occurred while calling o130.pyWriteDynamicFrame. [Amazon](500310) Invalid operation: S3ServiceException:Access Denied,Status 403,Error AccessDenied,Rid 8C1'
  kind: access.iam
  fix: 'Let the role that Redshift uses read the temporary folder.'
  says: '(?i)Redshift'
  from: memory
- message: 'An error occurred while calling o130.pyWriteDynamicFrame. ERROR: S3ServiceException:The bucket you are attempting to access must be addressed using the specified endpoint.,Status 301,Error PermanentRedirect'
  kind: config.job
  fix: 'Use a temporary bucket in the cluster''s Region.'
  says: '(?i)Region'
  from: memory
- message: 'An error occurred while calling o130.pyWriteDynamicFrame. [Amazon](500310) Invalid operation: S3ServiceException:The provided token has expired.,Status 400,Error ExpiredToken'
  kind: access.iam
  fix: 'Give Redshift a role with aws_iam_role.'
  says: '(?i)aws_iam_role'
  from: memory
- message: 'IllegalArgumentException: requirement failed: You must specify a method for authenticating Redshift''s connection to S3 (aws_iam_role, forward_spark_s3_credentials, or temporary_aws_*. For a discussion of the differences between these options, please see the README.'
  kind: config.job
  fix: 'Give aws_iam_role.'
  says: '(?i)aws_iam_role'
  from: spark-redshift-community/spark-redshift
- message: 'IllegalArgumentException: ''tempdir'' is required for all Redshift loads and saves'
  kind: config.job
  fix: 'Give a temporary folder in S3.'
  says: '(?i)redshiftTmpDir|TempDir'
  from: spark-redshift-community/spark-redshift
- message: "An error occurred while calling o130.pyWriteDynamicFrame. ERROR: 1023\n  Detail: Serializable isolation violation on table - 108214, transactions forming the cycle are: 5511, 5514"
  kind: data.conflict
  fix: 'Keep the writers of the table apart.'
  says: '(?i)LOCK|same time'
  from: memory
- message: 'IllegalArgumentException: The field name ''order date'' is not supported when using the Avro tempformat. Try using the CSV tempformat  instead.'
  kind: data.schema
  fix: 'Set tempformat to CSV.'
  says: '(?i)tempformat'
  from: spark-redshift-community/spark-redshift
- message: 'An error occurred while calling o99.save. No active warehouse selected in the current session.  Select an active warehouse with the ''use warehouse'' command.'
  kind: [config.job, access.database]
  fix: 'Give sfWarehouse, and let the role use it.'
  says: '(?i)sfWarehouse'
  from: memory
- message: "An error occurred while calling o99.load. SQL compilation error:\nObject 'SALES.PUBLIC.ORDERS' does not exist or not authorized."
  kind: missing.table
  fix: 'Grant the table to the Snowflake role, or correct its name.'
  says: '(?i)role'
  from: memory
- message: 'An error occurred while calling o99.save. Cannot perform CREATE STAGE. This session does not have a current schema. Call ''USE SCHEMA'', or use a qualified name.'
  kind: config.job
  fix: 'Give sfDatabase and sfSchema.'
  says: '(?i)sfDatabase|sfSchema'
  from: memory
- message: 'An error occurred while calling o99.load. Incoming request with IP/Token 203.0.113.7 is not allowed to access Snowflake. Contact your account administrator.'
  kind: access.database
  fix: 'Allow the job''s address in the network policy.'
  says: '(?i)network policy'
  from: memory
- message: 'An error occurred while calling o99.load. JWT token is invalid. [4f1c]'
  kind: access.database
  fix: 'Set the user''s public key to match the job''s private key.'
  says: '(?i)public key'
  from: memory
- message: 'An error occurred while calling o99.load. Multi-factor authentication is required for this account. Log in to Snowsight to enroll.'
  kind: access.database
  fix: 'Sign in with a key pair.'
  says: '(?i)key pair'
  from: memory
- message: 'An error occurred while calling o99.save. Number of columns in file (9) does not match that of the corresponding table (10), use file format option error_on_column_count_mismatch=false to ignore this error'
  kind: data.schema
  fix: 'Map the columns by name.'
  says: '(?i)column_mapping'
  from: memory
- message: 'IllegalArgumentException: A project ID is required for this service but could not be determined from the builder or the environment.  Please set a project ID using the builder.'
  kind: config.job
  fix: 'Give parentProject.'
  says: '(?i)parentProject'
  from: memory
- message: 'An error occurred while calling o99.getDynamicFrame. Views are not enabled. You can enable views by setting ''viewsEnabled'' to true. Notice additional cost may occur.'
  kind: config.job
  fix: 'Set viewsEnabled and a materializationDataset.'
  says: '(?i)viewsEnabled'
  from: memory
- message: 'An error occurred while calling o99.getDynamicFrame. PERMISSION_DENIED: request failed: the user does not have ''bigquery.readsessions.create'' permission for ''projects/acme-dw'''
  kind: access.database
  fix: 'Give the service account the role BigQuery Read Session User.'
  says: '(?i)Read Session User'
  from: memory
- message: 'IllegalArgumentException: Either temporary or persistent GCS bucket must be set'
  kind: config.job
  fix: 'Give a temporary bucket, or write directly.'
  says: '(?i)temporaryGcsBucket|writeMethod'
  from: memory

# DynamoDB, MongoDB and OpenSearch
- message: 'An error occurred while calling o101.pyWriteDynamicFrame. DynamoDB write exceeds max retry 10'
  kind: limit.throttled
  fix: 'Use less of the table''s capacity.'
  says: '(?i)dynamodb\.throughput|dynamodb\.output\.retry'
  from: memory
- message: 'An error occurred while calling o101.pyWriteDynamicFrame. Provided list of item keys contains duplicates (Service: AmazonDynamoDBv2; Status Code: 400; Error Code: ValidationException; Request ID: K1)'
  kind: data.rejected
  fix: 'Keep one row for each key.'
  says: '(?i)one row.*key'
  from: memory
- message: 'An error occurred while calling o101.pyWriteDynamicFrame. The provided key element does not match the schema (Service: AmazonDynamoDBv2; Status Code: 400; Error Code: ValidationException; Request ID: K1)'
  kind: [data.schema, data.rejected]
  fix: 'Give each row the table''s key attributes, in their types.'
  says: '(?i)key.*type'
  from: memory
- message: 'An error occurred while calling o101.pyWriteDynamicFrame. Item size has exceeded the maximum allowed size (Service: AmazonDynamoDBv2; Status Code: 400; Error Code: ValidationException; Request ID: K1)'
  kind: data.rejected
  fix: 'Keep each item under 400 KB.'
  says: '(?i)400 KB'
  from: memory
- message: 'An error occurred while calling o101.getDynamicFrame. Point in time recovery is not enabled for table ''orders'' (Service: AmazonDynamoDBv2; Status Code: 400; Error Code: PointInTimeRecoveryUnavailableException)'
  kind: config.job
  fix: 'Turn on point-in-time recovery.'
  says: '(?i)point-in-time'
  from: memory
- message: 'TypeError: Float types are not supported. Use Decimal types instead.'
  kind: data.schema
  fix: 'Convert floats to Decimal.'
  says: '(?i)Decimal'
  from: memory
- message: 'An error occurred while calling o101.pyWriteDynamicFrame. Cannot cast STRING into a IntegerType (value: BsonString{value=''n/a''})'
  kind: data.schema
  fix: 'Read with a schema: the sample missed a type.'
  says: '(?i)schema|sampleSize'
  from: memory
- message: 'An error occurred while calling o101.save. com.mongodb.spark.sql.connector.exceptions.DataException: Invalid field: ''address''. The dataType ''struct'' is invalid for ''BsonString{value=''''}''.'
  kind: data.schema
  fix: 'Read with a schema: the sample missed a type.'
  says: '(?i)schema|sampleSize'
  from: mongodb/mongo-spark
- message: 'An error occurred while calling o101.pyWriteDynamicFrame. Command failed with error 301: ''Retryable writes are not supported'' on server docs.cluster-abc.us-east-1.docdb.amazonaws.com:27017.'
  kind: config.job
  fix: 'Set retryWrites to false.'
  says: '(?i)retryWrites'
  from: memory
- message: 'An error occurred while calling o101.getDynamicFrame. Exception authenticating MongoCredential{mechanism=SCRAM-SHA-1, userName=''etl'', source=''shop'', password=<hidden>, mechanismProperties=<hidden>}'
  kind: access.database
  fix: 'Check the password, and set authSource.'
  says: '(?i)authSource'
  from: memory
- message: 'An error occurred while calling o101.getDynamicFrame. Partitioning failed. Partitioner calling collStats command failed'
  kind: config.job
  fix: 'Choose another partitioner.'
  says: '(?i)partitioner'
  from: mongodb/mongo-spark
- message: 'An error occurred while calling o101.save. Cannot detect ES version - typically this happens if the network/Elasticsearch cluster is not accessible or when targeting a WAN/Cloud instance without the proper setting ''es.nodes.wan.only'''
  kind: network.unreachable
  fix: 'Set nodes.wan.only to true.'
  says: '(?i)wan\.only'
  from: memory
- message: 'An error occurred while calling o101.showString. Field ''tags'' not found; typically this occurs with arrays which are not mapped as single value'
  kind: data.schema
  fix: 'Name the field in read.field.as.array.include.'
  says: '(?i)as\.array\.include'
  from: memory
- message: 'An error occurred while calling o101.pyWriteDynamicFrame. security_exception: no permissions for [indices:data/write/bulk] and User [name=arn:aws:iam::111122223333:role/etl, backend_roles=[arn:aws:iam::111122223333:role/etl], requestedTenant=null]'
  kind: access.database
  fix: 'Map the job''s role to an OpenSearch role.'
  says: '(?i)backend role'
  from: memory

# Streams and connectors
- message: 'StreamingQueryException: Cannot fetch offset 1042 (GroupId: spark-kafka-source-1, TopicPartition: orders-0). Some data may have been lost because they are not available in Kafka any more; either the data was aged out by Kafka or the topic may have been deleted before all the data in the topic was processed.'
  kind: [missing.path, data.empty]
  fix: 'Records expired before they were read: raise the topic''s retention.'
  says: '(?i)retention'
  from: memory
- message: 'StreamingQueryException: org.apache.kafka.common.errors.TimeoutException: Timed out waiting for a node assignment. Call: describeTopics'
  kind: network.unreachable
  fix: 'Use the port that fits the security protocol, and open it.'
  says: '(?i)port|security\.protocol'
  from: memory
- message: 'StreamingQueryException: org.apache.kafka.common.errors.TopicAuthorizationException: Not authorized to access topics: [orders]'
  kind: access.database
  fix: 'Allow the job to read the topic.'
  says: '(?i)kafka-cluster:|ACL'
  from: memory
- message: 'StreamingQueryException: javax.security.auth.login.LoginException: No LoginModule found for software.amazon.msk.auth.iam.IAMLoginModule'
  kind: dependency.jvm
  fix: 'Add aws-msk-iam-auth.'
  says: '(?i)aws-msk-iam-auth'
  from: memory
- message: 'An error occurred while calling o101.save. The message is 1843210 bytes when serialized which is larger than 1048576, which is the value of the max.request.size configuration.'
  kind: data.rejected
  fix: 'Raise max.request.size.'
  says: '(?i)max\.request\.size'
  from: memory
- message: 'StreamingQueryException: Rate exceeded for shard shardId-000000000003 in stream clicks under account 111122223333. (Service: AmazonKinesis; Status Code: 400; Error Code: ProvisionedThroughputExceededException)'
  kind: limit.throttled
  fix: 'Read the shard less often, or use enhanced fan-out.'
  says: '(?i)shard|fan-out|idleTimeBetweenReads'
  from: memory
- message: 'StreamingQueryException: Multiple streaming queries are concurrently using s3://acme-tmp/checkpoint/offsets'
  kind: data.conflict
  fix: 'Give each query its own checkpoint folder.'
  says: '(?i)own checkpoint'
  from: memory
- message: 'AnalysisException: Queries with streaming sources must be executed with writeStream.start();'
  kind: code.query
  fix: 'Do batch work inside forEachBatch.'
  says: '(?i)forEachBatch'
  from: memory
- message: 'LAUNCH ERROR | Glue ETL Marketplace - failed to download connector, activation script exited with code 1'
  kind: [network.vpc, network.unreachable]
  fix: 'Give the job a way to ECR in us-east-1.'
  says: '(?i)NAT'
  from: memory

# Iceberg, Hudi and Delta
- message: 'AnalysisException: [REQUIRES_SINGLE_PART_NAMESPACE] spark_catalog requires a single-part namespace, but got `glue_catalog`.`sales`.'
  kind: config.job
  fix: 'Define the catalog glue_catalog in --conf.'
  says: '(?i)spark\.sql\.catalog\.glue_catalog'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o88.sql. Cannot find catalog plugin class for catalog ''glue_catalog'': org.apache.iceberg.spark.SparkCatalog'
  kind: dependency.jvm
  fix: 'Set --datalake-formats to iceberg.'
  says: '(?i)--datalake-formats'
  from: memory
- message: 'AnalysisException: org.apache.hadoop.hive.ql.metadata.HiveException: Unable to fetch table orders. StorageDescriptor#InputFormat cannot be null for table: orders (Service: null; Status Code: 0; Error Code: null; Request ID: null; Proxy: null)'
  kind: config.job
  fix: 'Name the Iceberg table through its catalog.'
  says: '(?i)Iceberg catalog|glue_catalog'
  from: memory
- message: 'An error occurred while calling o88.sql. MERGE INTO TABLE is not supported temporarily.'
  kind: config.job
  fix: 'Add the table format''s SQL extensions.'
  says: '(?i)spark\.sql\.extensions'
  from: Spark 3.5.4's error classes
- message: 'ParseException: [PARSE_SYNTAX_ERROR] Syntax error at or near ''CALL''.(line 1, pos 0)'
  kind: config.job
  fix: 'Add Iceberg''s SQL extensions.'
  says: '(?i)spark\.sql\.extensions'
  from: memory
- message: 'IllegalArgumentException: Cannot derive default warehouse location, warehouse path must not be null or empty'
  kind: config.job
  fix: 'Set the catalog''s warehouse.'
  says: '(?i)\.warehouse'
  from: apache/iceberg
- message: 'An error occurred while calling o88.sql. Input Glue table is not an iceberg table: glue_catalog.sales.raw_orders (type=null)'
  kind: config.job
  fix: 'Read the plain table without the Iceberg catalog.'
  says: '(?i)without.*catalog|spark_catalog'
  from: apache/iceberg
- message: 'An error occurred while calling o88.sql. [MERGE_CARDINALITY_VIOLATION] The ON search condition of the MERGE statement matched a single row from the target table with multiple rows of the source table.'
  kind: data.rejected
  fix: 'Keep one source row for each key.'
  says: '(?i)one row'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o88.append. Cannot commit glue_catalog.sales.orders because base metadata location ''s3://acme-lake/orders/metadata/00041-a.metadata.json'' is not same as the current Glue location ''s3://acme-lake/orders/metadata/00042-b.metadata.json'''
  kind: data.conflict
  fix: 'Let the commit try more often.'
  says: '(?i)commit\.retry\.num-retries'
  from: apache/iceberg
- message: 'An error occurred while calling o88.sql. Found conflicting files that can contain records matching true: [s3://acme-lake/orders/data/00000-1.parquet]'
  kind: data.conflict
  fix: 'Keep the writers apart, in time or by partition.'
  says: '(?i)partition|same time'
  from: apache/iceberg
- message: 'An error occurred while calling o88.append. Incoming records violate the writer assumption that records are clustered by spec and by partition within each spec. Either cluster the incoming records or switch to fanout writers.'
  kind: data.rejected
  fix: 'Sort by the partition columns, or turn on the fanout writer.'
  says: '(?i)sortWithinPartitions|fanout'
  from: apache/iceberg
- message: 'An error occurred while calling o88.sql. Location does not exist: s3://acme-lake/orders/metadata/00042-b.metadata.json'
  kind: missing.path
  fix: 'Restore the table''s deleted file.'
  says: '(?i)restore'
  from: apache/iceberg
- message: 'An error occurred while calling o88.append. Number of TABLE_VERSION resources exceeds the account limit 1000000 (Service: Glue, Status Code: 400, Request ID: 1a)'
  kind: limit.quota
  fix: 'Stop keeping a table version for each commit, and delete old ones.'
  says: '(?i)skip-archive|table versions'
  from: memory
- message: 'An error occurred while calling o88.sql. Cannot convert namespace Sales-Prod to Glue database name, because it must be 1-252 chars of lowercase letters, numbers, underscore'
  kind: config.job
  fix: 'Name the database in lower case, with no hyphen.'
  says: '(?i)lower.?case'
  from: apache/iceberg
- message: 'An error occurred while calling o88.count. Cannot support vectorized reads for column [sku] optional binary sku (STRING) = 2 with encoding DELTA_BYTE_ARRAY. Disable vectorized reads to read this table/file'
  kind: data.schema
  fix: 'Turn off vectorized reads.'
  says: '(?i)vectorization'
  from: apache/iceberg
- message: 'AnalysisException: [INVALID_NON_DETERMINISTIC_EXPRESSIONS] The operator expects a deterministic expression, but the actual expression is "exists(id)". ReplaceData'
  kind: code.query
  fix: 'Store the source before the MERGE, or take out what is random.'
  says: '(?i)staging|write.*first'
  from: Spark 3.5.4's error classes
- message: 'An error occurred while calling o120.save. hoodie only support org.apache.spark.serializer.KryoSerializer as spark.serializer'
  kind: config.job
  fix: 'Set spark.serializer to Kryo.'
  says: '(?i)KryoSerializer'
  from: memory
- message: 'An error occurred while calling o120.save. recordKey value: "null" for field: "order_id" cannot be null or empty.'
  kind: data.rejected
  fix: 'Fill the record key, or name the right field.'
  says: '(?i)record ?key'
  from: memory
- message: 'An error occurred while calling o120.save. ts(Part -ts) field not found in record. Acceptable fields were :[order_id, amount, updated_at]'
  kind: config.job
  fix: 'Name a precombine field that the data has.'
  says: '(?i)precombine\.field'
  from: memory
- message: "An error occurred while calling o120.save. Config conflict(key\tcurrent value\texisting value):\nRecordKey:\torder_id\tid"
  kind: config.job
  fix: 'Write with the options that the table was made with.'
  says: '(?i)same|table''s own'
  from: memory
- message: 'An error occurred while calling o120.save. Cannot create hive connection jdbc:hive2://localhost:10000/'
  kind: config.job
  fix: 'Sync with mode hms, not JDBC.'
  says: '(?i)hive_sync\.mode'
  from: memory
- message: 'An error occurred while calling o120.save. Failed upsert schema compatibility check'
  kind: data.schema
  fix: 'Make the frame fit the table''s schema.'
  says: '(?i)table''s (schema|type|column)'
  from: memory
- message: 'An error occurred while calling o120.save. Failed to upsert for commit time 20250302101500123'
  kind: unknown
  fix: 'Hudi hides the reason: read the first error in the executors'' logs.'
  says: '(?i)Caused by|executor'
  from: memory
- message: 'An error occurred while calling o120.save. java.util.ConcurrentModificationException: Cannot resolve conflicts for overlapping writes'
  kind: data.conflict
  fix: 'Keep the writers apart.'
  says: '(?i)same time|one writer'
  from: memory
- message: 'An error occurred while calling o120.load. Hoodie table not found in path s3://acme-lake/orders/2025/.hoodie'
  kind: [missing.table, missing.path]
  fix: 'Point at the folder that holds .hoodie.'
  says: '(?i)\.hoodie'
  from: memory
- message: 'AnalysisException: [DELTA_CONFIGURE_SPARK_SESSION_WITH_EXTENSION_AND_CATALOG] This Delta operation requires the SparkSession to be configured with the DeltaSparkSessionExtension and the DeltaCatalog.'
  kind: config.job
  fix: 'Set Delta''s extension and catalog in --conf.'
  says: '(?i)DeltaSparkSessionExtension'
  from: delta-io/delta
- message: 'AnalysisException: [DELTA_MISSING_DELTA_TABLE] `s3://acme-lake/orders` is not a Delta table.'
  kind: missing.table
  fix: 'Point at the folder that holds _delta_log.'
  says: '(?i)_delta_log'
  from: delta-io/delta
- message: 'AnalysisException: A schema mismatch detected when writing to the Delta table (Table ID: 5f1c). To enable schema migration using DataFrameWriter or DataStreamWriter, please set: ''.option("mergeSchema", "true")''.'
  kind: data.schema
  fix: 'Let the write add the new columns with mergeSchema.'
  says: '(?i)mergeSchema'
  from: delta-io/delta
- message: 'AnalysisException: [DELTA_FAILED_TO_MERGE_FIELDS] Failed to merge fields ''amount'' and ''amount'''
  kind: data.schema
  fix: 'Cast amount to the table''s type.'
  says: '(?i)cast.*amount'
  from: delta-io/delta
- message: 'An error occurred while calling o120.execute. Cannot perform Merge as multiple source rows matched and attempted to modify the same target row in the Delta table in possibly conflicting ways.'
  kind: data.rejected
  fix: 'Keep one source row for each key.'
  says: '(?i)one row'
  from: delta-io/delta
- message: 'ConcurrentAppendException: Files were added to partition [day=2025-03-02] by a concurrent update. Please try the operation again.'
  kind: data.conflict
  fix: 'Keep the writers apart, in time or by partition.'
  says: '(?i)partition|same time'
  from: memory
- message: 'An error occurred while calling o120.load. [DELTA_INVALID_PROTOCOL_VERSION] Unsupported Delta protocol version: table "s3://acme-lake/orders" requires reader version 3 and writer version 7, but Delta Lake "2.1.0" supports reader versions 1, 2 and writer versions 1, 2, 3, 4, 5. Please upgrade to a newer release.'
  kind: dependency.jvm
  fix: 'Use a newer Delta Lake, by a newer Glue version.'
  says: '(?i)newer'
  from: delta-io/delta
- message: 'AnalysisException: [DELTA_REPLACE_WHERE_MISMATCH] Written data does not conform to partial table overwrite condition or constraint ''day = ''2025-03-02''''.'
  kind: data.rejected
  fix: 'Make replaceWhere cover the rows that are written.'
  says: '(?i)replaceWhere'
  from: delta-io/delta
- message: 'AnalysisException: [DELTA_INVALID_CHARACTERS_IN_COLUMN_NAMES] Found invalid character(s) among '' ,;{}()\n\t='' in the column names of your schema.'
  kind: [code.query, data.schema]
  fix: 'Rename the columns.'
  says: '(?i)rename'
  from: delta-io/delta
