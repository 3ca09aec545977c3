# What a listing of S3 says of an input that was too much for the job.

amount:
  exact: '{amount}'
  estimate: about {amount}
  at-least: more than {amount}
one-file: '{files} file of {mean}'
files: '{files} files of {mean} on average'

even: '{uri} holds {size}. Nothing in it stands out.'
even-sample: '{uri} holds {size}. Nothing stands out in the part that was listed.'
few-files: '{uri} holds only {size}.'
large-file: Of the {count} files{all| that were compared} in {uri}, {name} has {bytes}. The median is {median}.
large-gzip: 's3://{bucket}/{key} is {bytes} of gzip, which cannot be split: one task reads all of it.'
large-partition: '{name} holds {bytes}, {times} times the median of {?the other {others} partitions}{?{sampled} others that were sampled}.'
small-files: '{uri} holds {size}{?, in {folders} folders}.'

fixes:
  split:
    title: Have {name} delivered in parts, or uncompressed
    detail: More workers do not help with one file. Put the parts in another folder, or their rows would be read twice.
  ask-producer:
    title: Ask its producer whether {name} should be so large
    detail: It has {size}, where {usual} are usual. If it was delivered more than once, a run that succeeds will repeat its rows.
  group:
    title: Let Glue list the files in batches, and read them in groups of {groupSize}
    detail: Add these to the options of the read at line {line}. It reads the same rows.
    snippet: '{"groupFiles": "inPartition", "groupSize": "{bytes}", "useS3ListImplementation": True}'
  prune:
    title: List only the {column} folders that the filter{at} keeps
    detail: Give the read those folders as its paths, with the option basePath set to {uri}; or, for a catalog table, the same filter as push_down_predicate. Do so only if every use of the read has that filter.
  compact:
    title: Compact the input
    detail: It would fit in {files} files of 128 MB. Write them to another folder, and have the producer write larger ones.
  read-one:
    title: Read {column}={value} by itself
    detail: 'Only if the job writes each partition apart from the others: an overwrite of its whole output would lose them. A read by path takes s3://{bucket}/{key} instead.'
    snippet: push_down_predicate="{column} = '{value}'"
    changes-output: true
