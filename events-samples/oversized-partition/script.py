import sys

from awsglue.context import GlueContext
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext

args = getResolvedOptions(sys.argv, ["day"])
spark = GlueContext(SparkContext.getOrCreate()).spark_session

scans = spark.read.json(f"s3://example-lake/parcel/scans/dt={args['day']}")
ordered = scans.orderBy("depot_id", "scanned_at")
ordered.write.mode("overwrite").parquet(f"s3://example-lake/marts/scans/dt={args['day']}")
