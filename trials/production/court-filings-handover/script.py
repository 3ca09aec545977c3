"""Hands the public filings over to the records office, with a control total for each circuit."""
import logging
import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
log = logging.getLogger("handover")

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue = GlueContext(SparkContext.getOrCreate())
spark = glue.spark_session
job = Job(glue)
job.init(args["JOB_NAME"], args)


class Handover:
    def __init__(self, source, target):
        self.target = target
        self.filings = spark.read.parquet(f"{source}/filings")
        self.courts = spark.read.parquet(f"{source}/courts")
        self.restricted = spark.read.parquet(f"{source}/restricted_cases")

    def public_filings(self):
        unsealed = self.filings.where(~F.col("sealed")).drop("sealed")
        allowed = unsealed.join(self.restricted, "case_id", "left_anti")
        return allowed.join(self.courts, "court_id")

    def write_control_totals(self, filings):
        totals = filings.groupBy("circuit").agg(F.count("*").alias("filings"))
        totals.coalesce(1).write.mode("overwrite").csv(f"{self.target}/filing_totals", header=True)

    def write_filings(self, filings):
        (
            filings
            .coalesce(1)
            .write.mode("overwrite")
            .partitionBy("filed_year")
            .parquet(f"{self.target}/public_filings")
        )

    def run(self):
        filings = self.public_filings()
        for step in (self.write_control_totals, self.write_filings):
            log.info("starting %s", step.__name__)
            step(filings)


if __name__ == "__main__":
    Handover(args["source"], args["target"]).run()
    job.commit()
