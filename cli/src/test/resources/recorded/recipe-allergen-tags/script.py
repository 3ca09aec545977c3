import sys

import tagging
from awsglue import DynamicFrame
from awsglue.context import GlueContext
from awsglue.transforms import *
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext

lake = getResolvedOptions(sys.argv, ["lake"])["lake"]
glue = GlueContext(SparkContext())


def read(name):
    options = {"paths": [f"{lake}/kitchen/{name}.csv"]}
    return glue.create_dynamic_frame.from_options("s3", options, "csv", {"withHeader": True})


def write(frame, name):
    glue.write_dynamic_frame.from_options(frame, "s3", {"path": f"{lake}/out/{name}"}, "glueparquet")


chefs = SelectFields.apply(RenameField.apply(read("chefs"), "id", "chef_id"), ["chef_id", "name"])
write(DynamicFrame.fromDF(tagging.with_titles(chefs.toDF()), glue, "titled").coalesce(1), "chefs")

recipes = DropFields.apply(read("recipes"), ["note"])
joined = Repartition.apply(Join.apply(recipes, chefs, ["chef"], ["chef_id"]), 24)
print(f"{joined.count()} recipes to tag", flush=True)
tagged = DynamicFrame.fromDF(tagging.with_allergens(joined.toDF()), glue, "tagged")
columns = [("recipe_id", "string", "recipe_id", "long"), ("allergens", "string", "allergens", "string")]
write(ApplyMapping.apply(tagged, columns), "recipes")
