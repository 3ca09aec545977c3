import sys

from awsglue.context import GlueContext
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext

args = getResolvedOptions(sys.argv, ["JOB_NAME", "database"])
glue = GlueContext(SparkContext.getOrCreate())

lines = glue.spark_session.table(f"{args['database']}.order_lines")
totals = lines.groupBy("sku").sum("units")
totals.write.mode("overwrite").parquet("s3://example-lake/reports/units_by_sku/")
