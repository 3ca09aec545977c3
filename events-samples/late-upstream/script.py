import sys

from awsglue.context import GlueContext
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext

args = getResolvedOptions(sys.argv, ["day"])
spark = GlueContext(SparkContext.getOrCreate()).spark_session

receipts = spark.read.parquet(f"s3://example-lake/till/receipts/day={args['day']}")
takings = receipts.groupBy("store_id").sum("amount")
takings.write.mode("overwrite").parquet(f"s3://example-lake/marts/takings/day={args['day']}")
