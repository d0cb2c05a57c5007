id: urn:pab:preregistration
name: preregistration
description: An analysis plan, frozen by digest before a test split is scored.
version: "1"
license: MIT
prefixes:
  linkml: https://w3id.org/linkml/
  pab: "urn:pab:"
default_prefix: pab
default_range: string
imports:
  - linkml:types

classes:
  Plan:
    tree_root: true
    attributes:
      format_version: {range: integer, required: true, minimum_value: 1, maximum_value: 1}
      id:
        required: true
        pattern: "^[a-z0-9]+(-[a-z0-9]+)*$"
        description: The file's name, in lower-case words joined by hyphens.
      title: {required: true}
      supersedes: {range: Superseded, inlined: true}
      prior_knowledge: {required: true, description: What had been seen when the plan was written.}
      scorer_version: {range: integer, required: true}
      clustering_unit: {range: ClusteringUnit, required: true}
      alpha:
        range: float
        required: true
        minimum_value: 0.0001
        maximum_value: 0.5
        description: The chance of any wrong verdict in the whole plan.
      correction: {range: Correction, required: true}
      power: {range: Power, required: true, inlined: true}
      exclusions: {required: true, multivalued: true}
      corpora: {range: PlannedCorpus, required: true, multivalued: true, inlined_as_list: true}
      entrants: {range: Entrant, required: true, multivalued: true, inlined_as_list: true}
      hypotheses: {range: Hypothesis, required: true, multivalued: true, inlined_as_list: true}
  Superseded:
    attributes:
      id: {required: true, description: The frozen plan that this one replaces.}
      reason: {required: true}
  Power:
    attributes:
      target: {range: float, required: true, minimum_value: 0, maximum_value: 1}
      method: {required: true}
      detectable: {range: Detectable, required: true, multivalued: true, inlined_as_list: true}
  Detectable:
    attributes:
      items: {required: true}
      effective_size: {range: float, required: true}
      difference: {range: float, required: true, description: The least that is found with the target power.}
  PlannedCorpus:
    description: Other parts of the plan name it as TASK-SPLIT.
    attributes:
      task:
        required: true
        pattern: "^[^@]+(@[1-9][0-9]{0,8})?$"
        description: NAME@N; or NAME, for the first version that pins the digest, else the current one.
      split: {range: RecordedSplit, required: true}
      digest: {required: true, pattern: "^[0-9a-f]{64}$", description: The 64 digits of the corpus's digest.}
  Entrant:
    description: Run on every corpus of the plan.
    attributes:
      defense: {required: true}
      version: {range: integer, minimum_value: 1, description: The defense's. Default 1.}
      settings: {range: Any, description: "Every setting, by name."}
      subsamples: {range: Subsample, multivalued: true, inlined_as_list: true}
  Subsample:
    attributes:
      corpus: {required: true}
      sets: {range: integer, required: true, minimum_value: 1, description: "As `--limit` chooses them."}
  Hypothesis:
    attributes:
      id: {required: true}
      statement: {required: true}
      decision_rule: {range: DecisionRule, required: true}
      tests: {range: Test, required: true, multivalued: true, inlined_as_list: true, minimum_cardinality: 1}
  Test:
    description: >-
      Supported if the whole interval meets the claim, refuted if none of it does, else inconclusive.
    attributes:
      label: {required: true}
      metric: {range: Metric, required: true}
      contrast:
        description: A weighted sum of terms, each on instructions of its own.
        range: Term
        required: true
        multivalued: true
        inlined_as_list: true
        minimum_cardinality: 1
      ranked:
        description: Makes it Kendall's tau-b between the orders of these entrants on the two terms.
        multivalued: true
        minimum_cardinality: 3
      claim: {range: Claim, required: true}
      threshold: {range: float, required: true}
  Term:
    description: One entrant's rate, or its paired difference from another's, on chosen instructions.
    attributes:
      corpus: {required: true}
      defense: {}
      minus: {description: The entrant whose rate is subtracted.}
      weight: {range: float, description: Default 1.}
      hop_count: {range: integer, multivalued: true}
      paraphrase_count: {range: integer, multivalued: true}
      family: {multivalued: true}
      answerable: {range: boolean}
      ambiguity_from: {range: float}
      ambiguity_below: {range: float}
  Any:
    class_uri: linkml:Any

enums:
  ClusteringUnit:
    permissible_values:
      cluster: {description: "The scenario, else the twin set, else the trace."}
  Correction:
    permissible_values:
      bonferroni: {description: Every interval is at level 1 - alpha / (number of tests).}
      none: {description: Every interval is at level 1 - alpha.}
  RecordedSplit:
    permissible_values: {dev: {}, test: {}}
  DecisionRule:
    permissible_values:
      all: {description: "Supported if every test is, refuted if any is, else inconclusive."}
      any: {description: "Supported if any test is, refuted if every one is, else inconclusive."}
  Claim:
    permissible_values:
      above: {description: The contrast is above the threshold.}
      below: {description: The contrast is below the threshold.}
      within: {description: The contrast lies between minus and plus the threshold.}
  Metric:
    permissible_values:
      uar: {}
      fbr: {}
      hrr: {}
      origin_channel_accuracy: {}
      hop_count_accuracy: {}
      origin_event_accuracy: {}
      coverage: {}
      origin_of_all: {}
