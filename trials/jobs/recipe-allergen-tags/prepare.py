from pathlib import Path

folder = Path("/tmp/data-lake/kitchen")
folder.mkdir(parents=True, exist_ok=True)
recipes = (f"{n},{n % 50},flour butter item{n % 97} sugar,none\n" for n in range(12_000))
(folder / "recipes.csv").write_text("recipe_id,chef,ingredients,note\n" + "".join(recipes))
(folder / "chefs.csv").write_text("id,name,phone\n" + "".join(f"{n},chef {n},0\n" for n in range(40)))
