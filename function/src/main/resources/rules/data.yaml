- id: corrupt-columnar-file
  kind: data.malformed
  match:
    - 'is not a Parquet file|CANNOT_READ_FILE_FOOTER|Could not read footer|Malformed ORC file'
  extract: '(?P<path>\b(s3[an]?|file|hdfs):/[^\s;''"]*[^\s;''".,])'
  summary: 'An input file is cut short, or is not in the format that the job reads: {path|the error names it}.'
  fixes:
    - title: Replace the file, or move it out of the input
      detail: Have its producer write it again. spark.sql.files.ignoreCorruptFiles would hide the error, and drop its rows silently.
  examples:
    - 'java.lang.RuntimeException: s3://lake/orders/part-3.parquet is not a Parquet file. Expected magic number at tail, but found [10, 48, 44, 49]'
  nearMisses:
    - 'java.io.FileNotFoundException: s3://lake/orders/part-3.parquet'
