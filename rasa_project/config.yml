recipe: default.v1
assistant_id: promptslot
language: en

pipeline:
  - name: promptslot_rasa.PromptedExtractor
    preset: quick
  - name: FallbackClassifier
    threshold: 0.4
    ambiguity_threshold: 0.0

policies:
  - name: RulePolicy
