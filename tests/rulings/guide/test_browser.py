"""The guide on a small phone. In game 1, seats 2, 3 and 4 are forehand, middlehand and rearhand."""
