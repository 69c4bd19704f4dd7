recipe: default.v1
assistant_id: channels
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: KeywordIntentClassifier
  - name: RegexEntityExtractor
  - name: FallbackClassifier
policies:
  - name: RulePolicy
