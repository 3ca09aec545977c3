class DynamicFrame:
    def __init__(self, dataframe, glue_ctx, name=""):
        self._dataframe = dataframe
        self.glue_ctx = glue_ctx
        self.name = name

    @classmethod
    def fromDF(cls, dataframe, glue_ctx, name=""):
        return cls(dataframe, glue_ctx, name)

    def toDF(self):
        return self._dataframe

    def count(self):
        return self._dataframe.count()
