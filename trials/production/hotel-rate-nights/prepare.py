from pyspark.sql import SparkSession
spark = SparkSession.builder.getOrCreate()
spark.range(0,150000,1,4).selectExpr(*['id stay_id', 'pmod(hash(id),300) hotel', 'pmod(hash(id,1),400) plan', 'id%365 night', 'md5(string(id)) folio']).write.mode("overwrite").parquet("/tmp/data-lake/unseen/hotel-rate-nights/stays")
spark.range(0,300,1,1).selectExpr(*['id hotel_id', "concat('b',id%9) brand"]).write.mode("overwrite").parquet("/tmp/data-lake/unseen/hotel-rate-nights/hotels")
spark.range(0,146000,1,2).selectExpr(*['id%400 plan_code', 'id div 400 valid_night', '5000+id%9000 amount_cents', 'md5(string(id)) terms']).write.mode("overwrite").parquet("/tmp/data-lake/unseen/hotel-rate-nights/rate_plans")
