# Figures as printed in: Yemane Tedla and Kazuhide Yamamoto, "Morphological Segmentation with LSTM
# Neural Networks for Tigrinya".

# Table 4: all, training, validation, test
windows: [289158, 260242, 14458, 14458]

# Table 6: precision, recall and F1 of tags. Section 5.2 gives the baseline's F1, roughly.
scores:
  baseline:
    BIE: [null, null, 75.7]
    BIO: [null, null, 63]
    BIOES: [null, null, 60]
  crf:
    BIE: [92.62, 92.62, 92.62]
    BIES: [92.44, 92.44, 92.44]
    BIO: [84.88, 84.88, 84.88]
    BIOES: [83.60, 83.60, 83.60]
  lstm:
    BIE: [94.38, 94.37, 94.37]
    BIES: [94.22, 94.20, 94.20]
    BIO: [90.91, 89.96, 89.96]
    BIOES: [88.26, 88.21, 88.21]
  bilstm:
    BIE: [94.68, 94.68, 94.67]
    BIES: [94.60, 94.59, 94.59]
    BIO: [90.16, 90.11, 90.11]
    BIOES: [88.45, 88.39, 88.39]

# Table 7: a row for each true tag, in per cent by predicted tag
confusions:
  bilstm:
    BIE: [[91.20, 4.54, 4.26], [2.83, 93.84, 3.34], [3.09, 9.65, 87.26]]
    BIO: [[82.60, 9.94, 7.46], [3.21, 90.74, 6.05], [4.19, 10.83, 84.98]]

# Table 8: the words of Genesis 2:9, with `_` at each boundary
sample:
  reference: amIlaKI kea mI_rIay_u zE_bIhIgI mI_bIlaO_u zI_TIOumI kWl_u omI abI mIdIri a_bIqWel_e
  BIE: amIlaKI kea mI_rIay_u zE_bIhIgI mI_bIlaO_u zI_TIOumI kWl_u omI abI mIdIri abIqWel_e
  BIES: amIlaKI kea mI_rIay_u zEbIhIgI mI_bIlaO_u zI_TIOumI kWlu omI abI mIdIri abIqWel_e
  BIO: amIlaKI kea mI_rIay_u zEbIhIgI mI_bIlaO_u zI_TIOumI kWlu omI abI mIdIri abIqWel_e
  BIOES: amIlaKI kea mI_rIay_u zEbIhIgI mI_bIlaO_u zI_TIOumI kWlu omI abI mIdIri abIqWel_e
