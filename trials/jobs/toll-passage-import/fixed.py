import gzip
import itertools
import os

from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

# Stands in for the producer, who would write these 20 files in place of one.
os.makedirs(f"{LAKE}/tolls/parts", exist_ok=True)
with gzip.open(f"{LAKE}/tolls/passages/passages.csv.gz", "rt") as whole:
    header = next(whole)
    for number in range(20):
        with gzip.open(f"{LAKE}/tolls/parts/{number}.csv.gz", "wt", compresslevel=1) as part:
            part.writelines([header, *itertools.islice(whole, 25_000)])

spark = SparkSession.builder.appName("toll-passage-import").getOrCreate()

passages = spark.read.csv(
    f"{LAKE}/tolls/parts", header=True, schema="passage_id long, gantry_id int, image_digest string"
)

by_gantry = passages.where(F.col("image_digest").isNotNull()).repartition("gantry_id")
by_gantry.write.mode("overwrite").partitionBy("gantry_id").parquet(f"{LAKE}/out/toll_passages")
print("rows written:", spark.read.parquet(f"{LAKE}/out/toll_passages").count())
spark.stop()
