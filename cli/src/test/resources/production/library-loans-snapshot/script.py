"""Takes the nightly snapshot of the circulation database."""
import logging
import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
log = logging.getLogger("snapshot")

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target", "jdbc_url"])
glue = GlueContext(SparkContext.getOrCreate())
spark = glue.spark_session
job = Job(glue)
job.init(args["JOB_NAME"], args)

DRIVER = "org.apache.derby.jdbc.EmbeddedDriver"


def read_table(table):
    log.info("reading %s", table)
    frame = (
        spark.read.format("jdbc")
        .option("url", args["jdbc_url"])
        .option("driver", DRIVER)
        .option("dbtable", table)
        .load()
    )
    return frame.toDF(*[column.lower() for column in frame.columns])


def snapshot_formats(formats):
    formats.write.mode("overwrite").parquet(f"{args['target']}/item_formats")


def snapshot_loans(loans, formats):
    branches = spark.read.parquet(f"{args['source']}/branches")
    described = loans.join(F.broadcast(formats), "format_id").join(F.broadcast(branches), "branch_id")
    overdue = described.withColumn("overdue", F.col("days_out") > F.col("loan_days"))
    overdue.repartition(16, "loan_id").write.mode("overwrite").parquet(f"{args['target']}/loans")


def main():
    formats = read_table("ITEM_FORMATS")
    snapshot_formats(formats)
    loans = read_table("LOANS")
    snapshot_loans(loans, formats)
    job.commit()


try:
    main()
except Exception:
    log.exception("the snapshot is incomplete")
    raise
