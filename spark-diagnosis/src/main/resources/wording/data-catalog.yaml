# What the Data Catalog says of a table or a column. {nearest} is a sentence that names the nearest
# names, and {other} is the first of them.

role: the role {role}

no-database:
  text: &no-database The Data Catalog in {region} shows no database {database}, unless Lake Formation hides it.{nearest}
  fix:
    title: Find out where the database {database} is
    detail: Each account and Region has its own catalog, and another account's database needs a resource link.
  second-fix: &grant
    title: Check whether Lake Formation hides {name}
    detail: Look for {name} as a data lake administrator. If it is there, {role|the job's role} needs Lake Formation's DESCRIBE on it, and SELECT to read a table.
database-nearly:
  text: *no-database
  fix: &confirm
    title: Ask the owner whether the job should use {other}, not {name}
    detail: Only its name is alike, and it may hold other data. Change the job only if it is the same under a new name, or the job's name for it is a typo.
  second-fix: *grant
no-tables:
  text: 'The database {database} exists but shows no tables: it is empty, or Lake Formation hides them.'
  fix: *grant
  second-fix: &maker
    title: Find out what should have made {name}
    detail: 'See whether its crawler or an upstream job failed or is late. CloudTrail shows any DeleteTable or BatchDeleteTable. Do not create an empty table in its place: the job would succeed with no rows.'
no-table:
  text: The database {database} shows no table {table}, unless Lake Formation hides it.{? It has others of that series, such as {latest}.}
  fix: *maker
  second-fix: *grant
table-nearly:
  text: The database {database} shows no table {table}, unless Lake Formation hides it.{nearest}
  fix: *confirm
  second-fix: *maker
  third-fix: *grant
catalog-unused:
  text: '{names} {several|is}{?are{several}} in the Data Catalog, but the job lacks --enable-glue-datacatalog, so Spark SQL does not look there.'
  fix:
    title: Let Spark SQL use the Data Catalog
    detail: Add this parameter to the job. Any table that the script creates, replaces or drops by name is then the catalog's too, so read those statements first.
    snippet: --enable-glue-datacatalog true
no-catalog:
  text: &no-catalog '{names} is in the Data Catalog, but no Spark catalog named {catalog} was found in the job''s arguments or script.{? The job sets up {other}.}'
  fix: &set-up
    title: Set up the Spark catalog {catalog}, or leave it out of the name
    detail: For an Iceberg table, add these settings to the job's --conf, with --datalake-formats iceberg. Also set spark.sql.catalog.{catalog}.warehouse to its folder in S3. Any other table is named {names}, with no catalog.
    snippet: spark.sql.catalog.{catalog}=org.apache.iceberg.spark.SparkCatalog --conf spark.sql.catalog.{catalog}.catalog-impl=org.apache.iceberg.aws.glue.GlueCatalog --conf spark.sql.catalog.{catalog}.io-impl=org.apache.iceberg.aws.s3.S3FileIO
other-catalog:
  text: *no-catalog
  fix:
    title: Check whether the script means {other}.{names}
    detail: The first of a name's three parts must be a catalog that the job sets up. {other} is the job's name for the Data Catalog.
  second-fix: *set-up
made-late:
  text: '{name} exists now. It was created on {time}, {?after the run had looked for it{afterwards}}{afterwards|while the run was under way}.'
  fix:
    title: Check that whatever fills {name} has finished
    detail: A table can exist before its rows or partitions do, and a run would then read only some. Start this job from that crawler's or job's success, and not by the clock.
why-rerun-with-table: The table that it lacked now exists.
table-present:
  text: '{names} {several|is}{?are{several}} in the Data Catalog.'
  fix:
    title: Check what {role|the job's role} may see of {names}
    detail: 'Lake Formation hides what was not granted: the role needs DESCRIBE and SELECT. If it has them, check that any connection which the table names exists. An Iceberg catalog sees only Iceberg tables.'

column-added: '{table} has the column {column} now, but lacked it when the run failed.'
why-rerun-with-column: The column that it lacked is now there.
column-dropped:
  text: &dropped In {table}, {changed} was dropped on {time}{?, after the last success{succeeded}}.{? The same change added {successor}.}{? The crawler {crawler} updates that table.}
  fix:
    title: Ask the owner of {table} why {column} was dropped
    detail: If it was a mistake, have its producer write it again, and restore the table's earlier version. Do not fill it with nulls to get past the error.
column-renamed:
  text: *dropped
  fix:
    title: Ask the owner of {table} whether {column} became {successor}
    detail: 'If it means the same, use the new name, and check that older files have it too: those that lack it read as null. Do not fill it with nulls to get past the error.'
column-on-one-side: &has-column '{table} has the column {column}.'
column-lost:
  text: *has-column
  fix:
    title: Find where {column} is lost after {table} is read
    detail: A select, a mapping, a rename or a grouping may leave it out. A DynamicFrame takes its columns from the files that it reads, so it lacks one that none of them has. printSchema() after each step shows which.
no-column: &no-column The Data Catalog shows no column {column} in {names}{?, and no change of columns {period}{unchanged}}.{?{nearest}}
column-nearly:
  text: *no-column
  fix:
    title: Check whether the script means {other}, not {column}
    detail: Only its name is alike. Change the script only if it holds what the script expects.
retyped:
  text: In {table}, {changed} changed from {from} to {to} on {time}{?, after the last success{succeeded}}.{? The crawler {crawler} updates that table.}
  fix:
    title: Ask the owner of {table} whether {changed} is meant to be {to}
    detail: If the change is meant, files that still hold {from} must be rewritten, and the script must expect {to}. If not, the producer must write {from} again, and redo what it has written since. Setting the type back in the catalog alone mends no file, and a cast can lose digits or give nulls.
only-add-columns:
  title: Have the crawler {crawler} only add columns
  detail: With "Add new columns only" (MergeNewColumns) it drops and retypes none. That does not undo this change.
other-changes: 'It may matter that the Data Catalog changed {period}: {changes}{?; and {more} more}.'
was-added: in {table}, {changed} was added
was-dropped: in {table}, {changed} was dropped
was-retyped: in {table}, {changed} changed from {from} to {to}
unchanged: The Data Catalog shows no change to the columns of {names} {period}.{? {table} has {column} as {type}.}
since-success: since the last success
in-a-week: in the week before the failure
