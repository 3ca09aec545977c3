# What the Data Catalog says of a table or a column. {nearest} is a sentence that names the nearest
# names, and {other} is the first of them.

role: the role {role}

no-database:
  text: &no-database The Data Catalog in {region} shows no database {database}. It is missing, or Lake Formation hides it.{nearest}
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
    detail: Only the names are similar, and {other} may hold different data. Change the job only if {name} was renamed, or is a typo.
  second-fix: *grant
no-tables:
  text: 'The database {database} exists but shows no tables: it is empty, or Lake Formation hides them.'
  fix: *grant
  second-fix: &maker
    title: Find out what should have created {name}
    detail: 'See whether its crawler or an upstream job failed or is late. CloudTrail shows any DeleteTable or BatchDeleteTable. Do not create an empty table in its place: the job would succeed with no rows.'
no-table:
  text: The database {database} shows no table {table}. The table is missing, or Lake Formation hides it.{? The database has tables with similar names, such as {latest}.}
  fix: *maker
  second-fix: *grant
table-nearly:
  text: The database {database} shows no table {table}. The table is missing, or Lake Formation hides it.{nearest}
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
    title: Set up the Spark catalog {catalog}, or remove it from the table's name
    detail: For an Iceberg table, add these settings to the job's --conf, with --datalake-formats iceberg. Also set spark.sql.catalog.{catalog}.warehouse to its folder in S3. For any other table, write {names}, with no catalog.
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
    detail: A table can exist before its rows or partitions do, and a run would then read only part of the data. Start this job when that crawler or upstream job succeeds, not on a schedule.
why-rerun-with-table: The missing table now exists.
table-present:
  text: '{names} {several|is}{?are{several}} in the Data Catalog.'
  fix:
    title: Check what {role|the job's role} may see of {names}
    detail: 'Lake Formation hides what was not granted: the role needs DESCRIBE and SELECT. If the role has both, check that the table''s connection, if any, exists. An Iceberg catalog sees only Iceberg tables.'

column-added: '{table} has the column {column} now, but lacked it when the run failed.'
why-rerun-with-column: The missing column now exists.
column-dropped:
  text: &dropped In {table}, {changed} was dropped on {time}{?, after the last success{succeeded}}.{? The same change added {successor}.}{? The crawler {crawler} updates that table.}
  fix:
    title: Ask the owner of {table} why {column} was dropped
    detail: If it was a mistake, have the producer write the column again, and restore the table's earlier version. Do not fill the column with nulls to get past the error.
column-renamed:
  text: *dropped
  fix:
    title: Ask the owner of {table} whether {column} became {successor}
    detail: 'If both hold the same data, use the new name. Check that older files have the new name too: files without it give nulls. Do not fill the column with nulls to get past the error.'
column-on-one-side: &has-column '{table} has the column {column}.'
column-lost:
  text: *has-column
  fix:
    title: Find where {column} is lost after {table} is read
    detail: A select, a mapping, a rename or a grouping may drop the column. A DynamicFrame takes its columns from the files that it reads, so the column is missing if no file has it. Call printSchema() after each step to see where it is lost.
no-column: &no-column The Data Catalog shows no column {column} in {names}{?, and no change of columns {period}{unchanged}}.{?{nearest}}
column-nearly:
  text: *no-column
  fix:
    title: Check whether the script means {other}, not {column}
    detail: Only the names are similar. Change the script only if {other} holds the data that the script expects.
retyped:
  text: In {table}, {changed} changed from {from} to {to} on {time}{?, after the last success{succeeded}}.{? The crawler {crawler} updates that table.}
  fix:
    title: Ask the owner of {table} whether {changed} is meant to be {to}
    detail: If the change is intended, files that still hold {from} must be rewritten, and the script must expect {to}. If not, the producer must write {from} again, and redo what it has written since. Setting the type back in the catalog alone fixes no file, and a cast can lose digits or give nulls.
only-add-columns:
  title: Have the crawler {crawler} only add columns
  detail: With "Add new columns only" (MergeNewColumns) the crawler drops no column and changes no type. The setting does not undo this change.
other-changes: 'Possibly related: the Data Catalog changed {period}: {changes}{?; and {more} more}.'
was-added: in {table}, {changed} was added
was-dropped: in {table}, {changed} was dropped
was-retyped: in {table}, {changed} changed from {from} to {to}
unchanged: The Data Catalog shows no change to the columns of {names} {period}.{? {table} has {column} as {type}.}
since-success: since the last success
in-a-week: in the week before the failure
