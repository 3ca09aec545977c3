import glob
import time

from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("address-check-handover").getOrCreate()


@F.udf("string")
def checked(postcode):
    time.sleep(0.02)  # Stands for a call to a service.
    return postcode and postcode.upper()


addresses = spark.read.parquet(f"{LAKE}/post/addresses")

handover = addresses.withColumn("postcode", checked("postcode")).coalesce(1)
handover.write.mode("overwrite").parquet(f"{LAKE}/out/addresses")
[file] = glob.glob(f"{LAKE}/out/addresses/part-*")
print("hand over:", file)
spark.stop()
