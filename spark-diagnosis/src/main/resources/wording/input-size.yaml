# What a listing of S3 says of an input that was too much for the job.

amount:
  exact: '{amount}'
  estimate: about {amount}
  at-least: more than {amount}
one-file: '{files} file of {mean}'
files: '{files} files of {mean} on average'

even: '{uri} holds {size}. Nothing about its files looks unusual.'
even-sample: '{uri} holds {size}. Nothing looks unusual in the part that was listed.'
few-files: '{uri} holds only {size}.'
large-file: Of the {count} files{all| that were compared} in {uri}, {name} has {bytes}. A typical file has {median}.
large-gzip: 's3://{bucket}/{key} is {bytes} of gzip, which cannot be split: one task reads all of it.'
large-partition: '{name} holds {bytes}, {times} times the median size of {?the other {others} partitions}{?{sampled} other partitions that were sampled}.'
small-files: '{uri} holds {size}{?, in {folders} folders}.'

fixes:
  split:
    title: Have {name} delivered in parts, or uncompressed
    detail: More workers do not help with one file. Put the parts in another folder, or their rows would be read twice.
  ask-producer:
    title: Ask the data's producer whether {name} should be so large
    detail: >-
      It has {size}, but a typical partition has {usual}. If the data was delivered more than once, a successful run
      will write duplicate rows.
  group:
    title: Let Glue list the files in batches, and read them in groups of {groupSize}
    detail: Add these options to the read at line {line}. The job still reads the same rows.
    snippet: '{"groupFiles": "inPartition", "groupSize": "{bytes}", "useS3ListImplementation": True}'
  prune:
    title: List only the {column} folders that the filter{at} keeps
    detail: >-
      Pass those folders as the paths to read, and set the option basePath to {uri}. For a catalog table, pass the
      same filter as push_down_predicate. Do this only if the script applies that filter everywhere that it uses
      this data.
  compact:
    title: Compact the input
    detail: >-
      The input would fit in {files} files of 128 MB. Write those files to another folder, and ask the data's
      producer to write larger files.
  read-one:
    title: Read {column}={value} by itself
    detail: 'Do this only if the job writes each partition separately. If the job overwrites its whole output, the other partitions would be lost. If the job reads by path, use s3://{bucket}/{key} instead.'
    snippet: push_down_predicate="{column} = '{value}'"
    changes-output: true
