import shutil

from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

# Several processes can open an embedded Derby database only if it is in an archive.
database = f"{LAKE}/meters/billing"
shutil.rmtree(database, ignore_errors=True)
spark.range(0, 40_000, 1, 1).selectExpr(
    "id AS READING_ID",
    "id % 3 AS TARIFF",
    "id % 977 AS UNITS",
).write.jdbc(f"jdbc:derby:{database};create=true", "READINGS")
try:
    spark._jvm.java.sql.DriverManager.getConnection(f"jdbc:derby:{database};shutdown=true")
except Exception as error:  # Derby reports a clean shutdown by throwing.
    if "shutdown" not in str(error):
        raise
shutil.make_archive(database, "zip", f"{LAKE}/meters", "billing")
