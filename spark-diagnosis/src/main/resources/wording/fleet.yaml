title: Glue jobs that waste money or may soon fail
lost: "{{job}}: failed runs cost ${{usd}} in 30 days."
