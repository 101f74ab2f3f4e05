El médico compró la casa.
El médico escondió la casa después.
La maestra compró la casa en seguida.
La maestra escondió el coche.
El jefe compró el coche después.
El jefe escondió el coche en seguida.
La niña compró el barco.
La niña escondió el barco después.
El amigo compró el barco en seguida.
El amigo escondió la ropa.
La obrera compró la ropa después.
La obrera escondió la ropa en seguida.
El ladrón compró el dinero.
El ladrón escondió el dinero después.
La invitada compró el dinero en seguida.
La invitada escondió la carta.
