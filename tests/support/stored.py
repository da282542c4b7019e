"""What earlier releases stored."""

from tests.support.folders import STORED

FIRST = STORED / "0.1"
SECOND = FIRST.with_name("0.2")
CRYPTOQUOTE = (
    "/play/cryptoquote?seal=_MiApgQjqGXWB2VYoA4Essp5"
    "&puzzle=H+DHG+GTHG+UQPPIU+HQQ+MHL+AUR%27G+SHUGARC+GTP+UBRUTARP."
)
