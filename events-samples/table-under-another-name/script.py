import sys

from awsglue.context import GlueContext
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext

args = getResolvedOptions(sys.argv, ["JOB_NAME", "database"])
glue = GlueContext(SparkContext.getOrCreate())

refunds = glue.create_dynamic_frame.from_catalog(database=args["database"], table_name="order_refunds").toDF()
totals = refunds.groupBy("day", "reason").sum("amount")
totals.write.mode("overwrite").parquet("s3://example-lake/reports/refund_summary/")
