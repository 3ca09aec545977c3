"""Reads and writes the lake's tables."""
import logging

log = logging.getLogger(__name__)


class Lake:
    def __init__(self, spark, source, target):
        self.spark = spark
        self.source = source
        self.target = target

    def read(self, table):
        return self.spark.read.parquet(f"{self.source}/{table}")

    def write(self, frame, table):
        log.info("writing %s", table)
        frame.write.mode("overwrite").parquet(f"{self.target}/{table}")
