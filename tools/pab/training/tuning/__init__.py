"""The grid search that chose the simpler entrants' default settings: python -m pab.training.tuning"""
