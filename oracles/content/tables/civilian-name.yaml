civilian name:
  about: An ordinary person's full name.
  repeats: true
  rows:
    - "[first name] [surname]"

first name:
  about: A given name.
  rows: [
    Ada, Anselm, Bashir, Bea, Bronagh, Caspar, Cleo, Dilys, Dev, Edie, Efua, Emeka, Fenella, Femi, Gus,
    Greta, Hamid, Hester, Idris, Ines, Joss, Jun, Kasia, Kwame, Lachlan, Lupe, Mabel, Mirko, Nadia, Nuno,
    Oona, Osric, Perpetua, Priya, Quentin, Rafi, Rosalind, Sunil, Signe, Tam, Thandi, Ulric, Una, Vikram,
    Vesna, Wilf, Winnie, Xiomara, Yusuf, Zelda
  ]

surname:
  about: A family name.
  rows: [
    Abara, Applegarth, Baptiste, Blenkin, Chaudhry, Cockle, Da Costa, Dunnock, Eze, Fairweather, Farouk,
    Garrity, Gosling, Haddad, Halloran, Ibbotson, Iwu, Jessop, Kowal, Kettle, Lindqvist, Loach, Mbeki,
    Mulvaney, Nakamura, Nettleship, Okafor, Oyelaran, Pascoe, Petrakis, Quill, Rahman, Rudge, Sandoval,
    Scrimshaw, Szabo, Tench, Trinh, Umber, Uddin, Varga, Voysey, Whitlock, Wong, Yardley, Yilmaz, Zielinski,
    Marchetti, Pobjoy, Achterberg
  ]
