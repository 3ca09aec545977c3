"""Prices every served impression and keeps its bid request for billing disputes."""
import logging
import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

MIN_VIEWABLE_SECONDS = 2

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
logger = logging.getLogger("billing")


class BillingRun:
    def __init__(self, spark, source, target):
        self.spark = spark
        self.source = source
        self.target = target

    def table(self, name):
        return self.spark.read.parquet(f"{self.source}/{name}")

    def save(self, frame, name):
        logger.info("saving %s", name)
        frame.write.mode("overwrite").parquet(f"{self.target}/{name}")

    def rate_card(self):
        items = self.table("line_items").join(self.table("advertisers"), "advertiser_id")
        return items.groupBy("currency").agg(F.count("*").alias("line_items"), F.max("cpm_cents").alias("top_cpm"))

    def priced_impressions(self):
        served = self.table("impressions")
        line_items = self.table("line_items")
        exchanges = self.table("exchanges")
        priced = (
            served
            .join(line_items, "line_item_id", "left")
            .join(F.broadcast(exchanges), "exchange_id", "left")
            .withColumn("billable", F.col("viewable_seconds") >= MIN_VIEWABLE_SECONDS)
        )
        gross = F.when(F.col("billable"), F.col("cpm_cents") * 10).otherwise(0)
        return priced.withColumn("gross_micros", gross).withColumn("fee_micros", gross * F.col("fee_percent") / 100)

    def run(self):
        self.save(self.rate_card(), "ad_rate_card")
        self.save(self.priced_impressions(), "ad_priced_impressions")


def main():
    args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
    context = GlueContext(SparkContext.getOrCreate())
    job = Job(context)
    job.init(args["JOB_NAME"], args)
    try:
        BillingRun(context.spark_session, args["source"], args["target"]).run()
    except Exception:
        logger.exception("billing run did not complete")
        sys.exit(1)
    job.commit()


if __name__ == "__main__":
    main()
