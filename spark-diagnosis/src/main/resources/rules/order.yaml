# The files of rules, in order of precedence between rules of one rank that fit the same exception.
[disk, memory, executor, timeout, pip, quality,
 hudi, iceberg, delta, redshift, warehouses, nosql, streams, databases, jdbc, jars, dates, values, files, types, tables,
 columns, sql,
 connection, arguments, bookmarks, boto3, athena, launch, lake-formation, kms, access, limit, service,
 python-versions, python-imports, dependency, network, dynamic-frames, streaming-setup, pyspark, pandas, python,
 lake, target, data, missing, http, code, category, guess]
