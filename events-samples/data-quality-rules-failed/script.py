import sys

from awsglue.context import GlueContext
from awsglue.utils import getResolvedOptions
from awsgluedq.transforms import EvaluateDataQuality
from pyspark.context import SparkContext

args = getResolvedOptions(sys.argv, ["JOB_NAME", "database"])
glue = GlueContext(SparkContext.getOrCreate())

RULES = """Rules = [
    RowCount > 1000,
    IsUnique "order_id",
    Completeness "customer_id" > 0.99,
    ColumnValues "total" < 100000
]"""

orders = glue.create_dynamic_frame.from_catalog(database=args["database"], table_name="orders")
outcomes = EvaluateDataQuality.apply(
    frame=orders,
    ruleset=RULES,
    publishing_options={"dataQualityEvaluationContext": "orders_check", "enableDataQualityResultsPublishing": True},
).toDF()
assert outcomes.filter("Outcome = 'Failed'").count() == 0, "The job failed due to failing DQ rules for node: orders_check"

orders.toDF().write.mode("overwrite").parquet("s3://example-lake/published/orders/")
